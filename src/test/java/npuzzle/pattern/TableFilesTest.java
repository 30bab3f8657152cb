package npuzzle.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.machine.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableFilesTest {
    private static final Pattern BLOCK = Pattern.of(new Size(4, 4), 0b110010, 0);
    private static final TableIndex INDEX = new TableIndex(BLOCK.size(), BLOCK.tiles());
    private static final Recipe TABLE = new PatternRecipe(BLOCK, () -> INDEX);
    private static final long[] BITS = TABLE.build(new Workers(1), share -> {});

    @TempDir
    Path folder;

    @Test
    void aFileOfFormatVersion1Opens() throws IOException {
        assertThat(new TableFiles(Path.of("src/test/resources/tables-v1")).read(TABLE))
                .isEqualTo(BITS);
    }

    @Test
    void anyChangedByteOrCutIsRefused() throws IOException {
        TableFiles files = new TableFiles(folder);
        files.write(TABLE, BITS);
        assertThat(files.read(TABLE)).isEqualTo(BITS);
        byte[] whole = Files.readAllBytes(files.file(TABLE));
        for (int at = 0; at < whole.length; at += at < 40 ? 1 : 97) {
            byte[] changed = whole.clone();
            changed[at] ^= 4;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
                Files.write(files.file(TABLE), damaged);
                assertThatThrownBy(() -> files.read(TABLE)).isInstanceOf(IOException.class);
            }
        }
    }

    @Test
    void anotherTableUnderThisNameIsRefused() throws IOException {
        TableFiles files = new TableFiles(folder);
        Recipe other = new PatternRecipe(Pattern.of(BLOCK.size(), 0b1110, 0), () -> INDEX);
        files.write(TABLE, BITS);
        Files.move(files.file(TABLE), files.file(other));
        assertThatThrownBy(() -> files.read(other)).hasMessageContaining("another table");
    }

    @Test
    void clearingLeavesOtherFiles() throws IOException {
        TableFiles files = new TableFiles(folder);
        files.write(TABLE, BITS);
        Files.createFile(Path.of(files.file(TABLE) + ".abc.partial"));
        Files.createFile(folder.resolve("mine.pdb"));
        assertThat(files.list()).hasSize(1);
        files.clear();
        assertThat(folder.toFile().list()).containsExactly("mine.pdb");
    }
}

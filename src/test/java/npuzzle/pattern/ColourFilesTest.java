package npuzzle.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.machine.Workers;
import npuzzle.pattern.colour.ColourRecipe;
import npuzzle.pattern.colour.LineSpace;
import npuzzle.pattern.colour.TileSpace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColourFilesTest {
    private static final Size SIZE = new Size(3, 2);
    private static final Recipe MULTI = new ColourRecipe(new LineSpace(SIZE, new byte[] {0, 0, 1, 2, 2}, 1));
    private static final Recipe SINGLE = new ColourRecipe(new TileSpace(
            SIZE, new byte[] {1, 2, TileSpace.ANY, TileSpace.ANY, TileSpace.BLANK, 0}, new byte[] {0, 0, 0, 1, 2}));

    @TempDir
    Path folder;

    /** If this fails, entries are numbered in a new way, which needs a new version. */
    @Test
    void filesOfFormatVersion1Open() throws IOException {
        for (Recipe table : List.of(MULTI, SINGLE)) {
            assertThat(new TableFiles(Path.of("src/test/resources/tables-v1")).read(table))
                    .isEqualTo(build(table));
        }
    }

    @Test
    void anyChangedByteIsRefused() throws IOException {
        TableFiles files = new TableFiles(folder);
        files.write(MULTI, build(MULTI));
        byte[] whole = Files.readAllBytes(files.file(MULTI));
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            Files.write(files.file(MULTI), changed);
            assertThatThrownBy(() -> files.read(MULTI)).isInstanceOf(IOException.class);
        }
    }

    @Test
    void theyAreListedAndCleared() throws IOException {
        TableFiles files = new TableFiles(folder);
        files.write(MULTI, build(MULTI));
        files.write(SINGLE, build(SINGLE));
        Files.createFile(Path.of(files.file(MULTI) + ".abc.partial"));
        Files.createFile(folder.resolve("my.colours"));
        assertThat(files.list()).extracting(TableFiles.Stored::size).containsExactly("3x2", "3x2");
        files.clear();
        assertThat(folder.toFile().list()).containsExactly("my.colours");
    }

    @Test
    void theLeastRecentlyUsedTablesOfGoalsMakeRoom() throws IOException {
        List<Recipe> goals = new ArrayList<>();
        for (int cell = 0; cell < 3; cell++) {
            byte[] goal = new byte[SIZE.cells()];
            Arrays.fill(goal, TileSpace.ANY);
            goal[cell] = 1;
            goal[5] = 2;
            goals.add(new ColourRecipe(new TileSpace(SIZE, goal, new byte[] {0, 0, 0, 1, 2})));
        }
        TableFiles roomy = new TableFiles(folder);
        long age = 0;
        for (Recipe table : List.of(MULTI, goals.get(0), goals.get(1))) {
            roomy.write(table, build(table));
            Files.setLastModifiedTime(roomy.file(table), FileTime.fromMillis(age += 60_000));
        }
        // Room for one table and for another with the longest header.
        long bytes = Files.size(roomy.file(goals.get(0)));
        TableFiles tight = new TableFiles(folder, bytes + 8L * goals.get(2).words() + 256);
        tight.read(goals.get(0));
        tight.write(goals.get(2), build(goals.get(2)));
        assertThat(tight.list())
                .extracting(TableFiles.Stored::file)
                .containsExactlyInAnyOrder(tight.file(MULTI), tight.file(goals.get(0)), tight.file(goals.get(2)));
    }

    private static long[] build(Recipe table) {
        return table.build(new Workers(2), share -> {});
    }
}

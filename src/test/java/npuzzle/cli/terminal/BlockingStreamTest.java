package npuzzle.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockingStreamTest {
    /** Ctrl-C interrupts the thread that searches, which writes a trace meanwhile and the answer afterwards. */
    @Test
    void anInterruptNeitherClosesItNorIsLost(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("out");
        try (FileOutputStream target = new FileOutputStream(file.toFile())) {
            OutputStream stream = new BlockingStream(target.getFD());
            Thread.currentThread().interrupt();
            try {
                stream.write('a');
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            stream.write('b');
        }
        assertThat(file).hasContent("ab");
    }
}

package npuzzle.search.proof;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Puzzle;
import npuzzle.feedback.BadRequest;

/**
 * Facts about one puzzle, as lines of text that are only ever appended. Each line stands alone: it has the format's
 * version, and a digest of the puzzle and the fact. So files can be joined, and a line that is cut, damaged or about
 * another puzzle is passed over.
 */
final class CheckpointFile implements AutoCloseable {
    private static final String MAGIC = "npuzzle-checkpoint ";
    private static final String VERSION = "1 ";
    private static final int DIGEST_BYTES = 12;

    private final Path file;
    private final String subject;
    private final List<String> facts = new ArrayList<>();
    private final FileOutputStream out;

    /** Reads the file if it exists, and opens it for more. A stream serves where an interrupt would close a channel. */
    CheckpointFile(Path file, Puzzle puzzle, Consumer<String> notes) {
        this.file = file;
        subject = puzzle.start() + " to " + puzzle.goal() + "\n";
        try {
            int passedOver = Files.exists(file) ? read() : 0;
            if (passedOver > 0) {
                notes.accept(file + ": " + passedOver + (passedOver == 1 ? " line is" : " lines are")
                        + " cut, damaged, or of another puzzle or version, and will not be trusted");
            }
            out = new FileOutputStream(file.toFile(), true);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Those that the file held when it was opened. */
    List<String> facts() {
        return facts;
    }

    /** Returns once they are on the disk. */
    synchronized void append(List<String> newFacts) {
        StringBuilder lines = new StringBuilder();
        newFacts.forEach(fact -> lines.append(line(fact)).append('\n'));
        try {
            out.write(lines.toString().getBytes(StandardCharsets.US_ASCII));
            out.getFD().sync();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Returns how many lines were passed over. */
    private int read() throws IOException {
        BadRequest.unless(Files.isRegularFile(file), "{checkpoint} needs a file, which " + file + " is not");
        int passedOver = 0;
        boolean ours = false;
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(new FileInputStream(file.toFile()), StandardCharsets.ISO_8859_1))) {
            for (String text = lines.readLine(); text != null; text = lines.readLine()) {
                // A line that was cut has no line end, so the next begins in the middle of it.
                for (String line : text.split("(?=" + MAGIC + ")", -1)) {
                    ours |= line.startsWith(MAGIC) || (!line.isEmpty() && MAGIC.startsWith(line));
                    passedOver += line.isBlank() || accept(line) ? 0 : 1;
                }
            }
        }
        BadRequest.unless(
                ours || passedOver == 0,
                file + " holds something other than a checkpoint; give {checkpoint} a new file");
        return passedOver;
    }

    private boolean accept(String line) {
        String fact = line.substring(Math.min(line.length(), MAGIC.length() + VERSION.length() + 2 * DIGEST_BYTES + 1));
        return line.equals(line(fact)) && facts.add(fact);
    }

    private String line(String fact) {
        try {
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest((subject + fact).getBytes(StandardCharsets.UTF_8));
            return MAGIC + VERSION + HexFormat.of().formatHex(digest, 0, DIGEST_BYTES) + " " + fact;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e); // Every JVM has this digest.
        }
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException("cannot use the checkpoint " + file + ": " + e.getMessage(), e);
    }
}

package npuzzle.pattern;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import npuzzle.board.Metric;

/**
 * The cache folder. A file is a header (magic, what its {@link Recipe} says of it, the number of words), the table's
 * words, and a CRC-32C of both, all little-endian.
 */
public final class TableFiles {
    private static final long MAGIC = 0x00656c7a7a75706eL; // "npuzzle"
    private static final int MAX_HEADER_BYTES = 256;
    private static final int WORDS_AT_ONCE = 1 << 15;
    private static final String PARTIAL_SUFFIX = ".partial";
    private static final String FILE_NAME =
            "\\d{1,2}x\\d{1,2}-([0-9a-f]{1,7}-\\d+\\.v\\d+\\.pdb|(single|multi)-[0-9a-fxz]+-[0-9_]+\\.v\\d+\\.colours)";
    private static final String GOAL_TABLE = "(?=.*-single-)" + FILE_NAME;
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    /**
     * Each partial goal and each set of alike tiles has tables of its own, so there is no end to them. Their files may
     * take this many bytes together. All other tables are a fixed set for each size.
     */
    private static final long GOAL_TABLES_CEILING = 500_000_000;

    /** One table on disk, and how many tiles its goal places. */
    public record Stored(Path file, long bytes, String size, int tiles, Metric metric) {}

    private final Path folder;
    private final long ceiling;

    public TableFiles(Path folder) {
        this(folder, GOAL_TABLES_CEILING);
    }

    TableFiles(Path folder, long ceiling) {
        this.folder = folder;
        this.ceiling = ceiling;
    }

    public List<Stored> list() throws IOException {
        List<Stored> stored = new ArrayList<>();
        for (Path file : matching(FILE_NAME)) {
            String[] parts = file.getFileName().toString().split("-", -1);
            int tiles = file.toString().endsWith(".pdb")
                    ? Integer.bitCount(Integer.parseInt(parts[1], 16))
                    : parts[2].replaceAll("[xz]", "").length();
            Metric metric = parts[1].equals("multi") ? Metric.MULTI : Metric.SINGLE;
            stored.add(new Stored(file, Files.size(file), parts[0], tiles, metric));
        }
        return stored;
    }

    /** Deletes the tables, and nothing else that is in the folder. */
    public void clear() throws IOException {
        for (Path file : matching(FILE_NAME + "(.*\\" + PARTIAL_SUFFIX + ")?")) {
            Files.deleteIfExists(file);
        }
    }

    Path file(Recipe table) {
        return folder.resolve(table.fileName());
    }

    boolean has(String fileName) {
        return Files.isRegularFile(folder.resolve(fileName));
    }

    /** Throws unless the file is whole and is this table's. */
    long[] read(Recipe table) throws IOException {
        int words = table.words();
        ByteBuffer header = header(table);
        try (FileChannel file = FileChannel.open(file(table))) {
            CRC32C checksum = new CRC32C();
            ByteBuffer buffer = newBuffer();
            long[] bits = new long[words];
            if (file.size() != header.limit() + 8L * words + 4
                    || !fill(file, buffer, header.limit(), checksum).equals(header)) {
                throw new IOException("it is cut short or is another table");
            }
            for (int at = 0; at < words; at += WORDS_AT_ONCE) {
                int count = Math.min(WORDS_AT_ONCE, words - at);
                fill(file, buffer, 8 * count, checksum).asLongBuffer().get(bits, at, count);
            }
            if (fill(file, buffer, 4, new CRC32C()).getInt() != (int) checksum.getValue()) {
                throw new IOException("its checksum is wrong");
            }
            file(table).toFile().setLastModified(System.currentTimeMillis()); // This marks it as used.
            return bits;
        }
    }

    /** Writes under another name and then renames, so that no reader ever meets half a file. */
    void write(Recipe table, long[] bits) throws IOException {
        Files.createDirectories(folder);
        deleteAbandoned();
        if (table.fileName().matches(GOAL_TABLE)) {
            makeRoom(8L * bits.length + MAX_HEADER_BYTES);
        }
        Path partial =
                folder.resolve(table.fileName() + "." + Long.toHexString(new Random().nextLong()) + PARTIAL_SUFFIX);
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                CRC32C checksum = new CRC32C();
                ByteBuffer buffer = newBuffer();
                drain(file, header(table), checksum);
                for (int at = 0; at < bits.length; at += WORDS_AT_ONCE) {
                    int count = Math.min(WORDS_AT_ONCE, bits.length - at);
                    buffer.clear().asLongBuffer().put(bits, at, count);
                    drain(file, buffer.limit(8 * count), checksum);
                }
                drain(file, buffer.clear().putInt((int) checksum.getValue()).flip(), checksum);
            }
            Files.move(partial, file(table), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Deletes the least recently used tables of goals, until so many more bytes fit under the ceiling. */
    private void makeRoom(long bytes) throws IOException {
        // Other processes may use or delete these files meanwhile, so each is looked at once, and by a way that never
        // throws.
        record Seen(File file, long used) {}
        List<Seen> newestFirst = matching(GOAL_TABLE).stream()
                .map(file -> new Seen(file.toFile(), file.toFile().lastModified()))
                .sorted(Comparator.comparingLong(Seen::used).reversed())
                .toList();
        long total = bytes;
        for (Seen seen : newestFirst) {
            total += seen.file.length();
            if (total > ceiling) {
                seen.file.delete();
            }
        }
    }

    /** A killed writer leaves its partial file. A recent one may still belong to another process. */
    private void deleteAbandoned() throws IOException {
        for (Path file : matching(FILE_NAME + ".*\\" + PARTIAL_SUFFIX)) {
            if (System.currentTimeMillis() - file.toFile().lastModified() > ABANDONED_AFTER.toMillis()) {
                Files.deleteIfExists(file);
            }
        }
    }

    private List<Path> matching(String name) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(name))
                    .sorted()
                    .toList();
        }
    }

    private static ByteBuffer header(Recipe table) {
        ByteBuffer header = ByteBuffer.allocate(MAX_HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        return table.identify(header.putLong(MAGIC)).putInt(table.words()).flip();
    }

    private static ByteBuffer newBuffer() {
        return ByteBuffer.allocateDirect(8 * WORDS_AT_ONCE).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer fill(FileChannel file, ByteBuffer buffer, int bytes, CRC32C checksum) throws IOException {
        buffer.clear().limit(bytes);
        while (buffer.hasRemaining()) {
            if (file.read(buffer) < 0) {
                throw new EOFException("it is cut short");
            }
        }
        checksum.update(buffer.flip());
        return buffer.rewind();
    }

    private static void drain(FileChannel file, ByteBuffer buffer, CRC32C checksum) throws IOException {
        checksum.update(buffer.duplicate());
        while (buffer.hasRemaining()) {
            file.write(buffer);
        }
    }
}

package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import npuzzle.board.Size;
import npuzzle.input.fields.Json;
import npuzzle.input.fields.Table;
import npuzzle.input.fields.UnusedBoards;
import npuzzle.input.layout.Brackets;
import npuzzle.input.layout.Bullets;
import npuzzle.input.layout.IndexedGrid;
import npuzzle.input.layout.LabelLines;
import npuzzle.input.layout.Latex;
import npuzzle.input.layout.Layout;
import npuzzle.input.layout.Line;
import npuzzle.input.layout.LineScanner;
import npuzzle.input.layout.NamedFormat;
import npuzzle.input.layout.NumberedList;
import npuzzle.input.layout.SideBySide;
import npuzzle.input.layout.StarDivider;
import npuzzle.input.layout.TileColumn;
import npuzzle.input.layout.TilePositions;
import npuzzle.input.text.Advice;
import npuzzle.input.text.TextReader;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Splitter;
import org.jspecify.annotations.Nullable;

/** Puts the stages of the reader together, for a whole input or for the text of one cell. */
public final class BoardReader {
    /** What a decoder leaves of bytes that it cannot read. */
    public static final char UNDECODED = '\uFFFD';

    private BoardReader() {}

    /**
     * Reads to the end, and gives each entry as soon as it is certain.
     *
     * @param file the name for positions, or null for text that is from no file
     * @return advice for the case that the input holds no board
     */
    public static Supplier<String> read(
            @Nullable String file, Lines.Source source, ReadOptions options, Consumer<Entry> entries) {
        Diagnostics diagnostics = new Diagnostics(file, options);
        Lines lines = new Lines(source, options.format() == InputFormat.JSON && options.streaming());
        Advice advice = new Advice(lines, diagnostics);
        new TextReader(new LineScanner(lines, layouts(diagnostics)), diagnostics, advice, null, entries).read();
        diagnostics.finish();
        String fault = lines.fault();
        if (fault != null) {
            entries.accept(diagnostics.error(lines.number() + 1, fault));
        }
        return advice::withoutBoards;
    }

    /**
     * The entries of a short text, such as a cell of a table. It holds no table or JSON of its own, and gets no notes.
     *
     * @param shape the shape for a board on one line that has as many cells
     * @param advised whether errors get {@link Advice}
     */
    public static List<Entry> entries(String text, ReadOptions options, @Nullable Size shape, boolean advised) {
        Diagnostics diagnostics = new Diagnostics(
                null,
                new ReadOptions(
                        options.size(),
                        InputFormat.AUTO,
                        options.encoding(),
                        options.streaming() ? ReadOptions.Purpose.ONE : options.purpose(),
                        options.rules(),
                        note -> {}));
        Lines lines = new Lines(Lines.of(text), false);
        List<Entry> entries = new ArrayList<>();
        new TextReader(
                        new LineScanner(lines, textLayouts(diagnostics)),
                        diagnostics,
                        advised ? new Advice(lines, diagnostics) : null,
                        shape,
                        entries::add)
                .read();
        return entries;
    }

    /** The one board in a cell or a value. Throws {@link InputException} if there is not exactly one. */
    public static Entry.Found single(String text, ReadOptions options, @Nullable Size shape) {
        // Most values are one line of numbers, which needs no layout.
        Cells plain = options.rules().labels() || text.indexOf('\n') >= 0
                ? null
                : NumberAlphabet.INSTANCE.accepted(
                        Splitter.rows(text, 0), options.size() != null ? options.size() : shape);
        if (plain != null && (options.size() == null || options.size().equals(plain.size()))) {
            return new Entry.Found(null, new Position(null, 0), Role.UNSAID, plain, null, Extras.NONE);
        }
        List<Entry> entries = entries(text, options, shape, true);
        for (Entry entry : entries) {
            if (entry instanceof Entry.Bad bad) {
                throw new InputException(bad.cause());
            }
        }
        if (entries.size() != 1) {
            throw new InputException(
                    InputException.quote(text) + (entries.isEmpty() ? " is not a board" : " is more than one board"));
        }
        return (Entry.Found) entries.get(0);
    }

    /** The layouts of a whole input, in the order in which they are offered a line. */
    private static List<Layout> layouts(Diagnostics diagnostics) {
        ReadOptions options = diagnostics.options();
        boolean labels = options.rules().labels();
        UnusedBoards unused = new UnusedBoards(diagnostics);
        Table table = new Table(diagnostics, unused);
        Json json = new Json(diagnostics, unused);

        List<Layout> layouts = new ArrayList<>(List.of(new Undecoded(diagnostics)));
        switch (options.format()) {
            case AUTO -> {
                layouts.addAll(List.of(json, table::row, new TilePositions()));
                if (!labels) {
                    layouts.add(new SideBySide(options, table::beginsAt));
                }
                layouts.add(table::header);
            }
            case LINE -> layouts.addAll(labels ? List.of() : List.of(NamedFormat::nothing, NamedFormat::line));
            case GRID -> layouts.addAll(labels ? List.of() : List.of(NamedFormat::nothing, NamedFormat::grid));
            case CSV -> layouts.addAll(List.of(table::row, NamedFormat::nothing, table::header));
            case JSON -> layouts.add(json); // It leaves arrays without objects, which are boards in brackets.
        }
        layouts.addAll(textLayouts(diagnostics));
        return layouts;
    }

    private static List<Layout> textLayouts(Diagnostics diagnostics) {
        ReadOptions options = diagnostics.options();

        return options.rules().labels()
                ? List.of(new LabelLines(options))
                : List.of(
                        new StarDivider(),
                        new Latex(),
                        new Bullets(),
                        new IndexedGrid(options.size()),
                        new Brackets(diagnostics),
                        new TileColumn(options.size()),
                        new NumberedList());
    }

    /** Takes no line, but notes the first that the character set could not decode. */
    private static final class Undecoded implements Layout {
        private final Diagnostics diagnostics;
        private boolean noted;

        Undecoded(Diagnostics diagnostics) {
            this.diagnostics = diagnostics;
        }

        @Override
        public @Nullable List<Line> rewrite(Lines in) {
            String line = Objects.requireNonNull(in.peek(0));
            if (!noted && (line.indexOf(UNDECODED) >= 0 || line.indexOf('\0') >= 0) && !Chars.isComment(line)) {
                noted = true;
                diagnostics.note(
                        in.number() + 1,
                        "this line, and maybe others, does not decode as "
                                + diagnostics.options().encoding()
                                + ", so titles and names are lost; name the character set with --encoding");
            }
            return null;
        }
    }
}

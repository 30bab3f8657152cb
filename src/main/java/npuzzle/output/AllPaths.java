package npuzzle.output;

import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.notation.Notation;
import org.jspecify.annotations.Nullable;

/** Writes the shortest paths of one puzzle as they come, so that none has to be kept. */
public final class AllPaths implements Consumer<Moves> {
    private static final List<String> CSV_COLUMNS = List.of("id", "solution", "length", "moves", "tiles");

    private final String id;
    private final Board start;
    private final Format format;
    private final Spelling spelling;
    private final Notation notation;
    private final Consumer<String> out;
    private @Nullable Json json;
    private long count;

    public AllPaths(String id, Board start, Format format, Spelling spelling, Consumer<String> out) {
        this.id = id;
        this.start = start;
        this.format = format;
        this.spelling = spelling;
        notation = spelling.notation();
        this.out = out;
    }

    @Override
    public void accept(Moves path) {
        count++;
        out.accept(
                switch (format) {
                    case JSON -> openJson().item(notation.of(path));
                    case CSV ->
                        (count == 1 ? Csv.header(CSV_COLUMNS) : "")
                                + Csv.row(
                                        CSV_COLUMNS,
                                        new Report()
                                                .put("id", id)
                                                .put("solution", count)
                                                .put("length", path.length())
                                                .put("moves", notation.of(path))
                                                .put("tiles", path.tilesMoved(start)));
                    case TEXT, MOVES, SVG -> spelling.of(path) + "\n";
                });
    }

    public void finish(Answer answer, Walkthrough walkthrough) {
        if (format == Format.TEXT) {
            String counted = "paths     " + Words.grouped(count)
                    + (answer.status() == Answer.Status.SOLVED ? "\n" : " so far\n");
            out.accept((count == 0 ? "" : "\n" + counted) + walkthrough.summary(answer));
        } else if (json != null) {
            Report tail = answer.report(notation).put("count", count);
            tail.values().remove("id");
            out.accept(json.close(tail));
        } else if (count == 0) {
            Records records = new Records(format, Answer.COLUMNS);
            out.accept(records.header() + answer.line(records, spelling));
        }
    }

    private Json openJson() {
        if (json == null) {
            json = new Json();
            out.accept(json.open(new Report().put("id", id), "solutions"));
        }
        return json;
    }
}

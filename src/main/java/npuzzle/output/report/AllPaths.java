package npuzzle.output.report;

import static npuzzle.output.Column.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.input.Task;
import npuzzle.notation.MoveFormat;
import npuzzle.output.Column;
import npuzzle.output.Format;
import npuzzle.output.Json;
import npuzzle.output.Printer;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import org.jspecify.annotations.Nullable;

/** Writes the shortest paths of one puzzle as they come, so that none has to be kept. */
public final class AllPaths implements Report<Moves> {
    private final String id;
    private final Problem problem;
    private final MoveFormat moves;
    private final List<Column<Moves>> rules;
    private final AnswerReport answers;
    private final Sink out;
    private final Printer<Moves> printer;

    /** In JSON the paths are a list within the answer's record. */
    private final @Nullable Json json;

    private long count;

    public AllPaths(Task.Valid task, AnswerReport answers, Sink out) {
        id = task.id();
        problem = task.problem();
        moves = answers.moves(task.notation());
        rules = new TaskColumns<Moves>(path -> task).rulesBesides(List.of());
        this.answers = answers;
        this.out = out;
        printer = new Printer<>(answers.format(), this, out);
        json = answers.format() == Format.JSON ? new Json(out) : null;
    }

    @Override
    public List<Column<Moves>> columns() {
        List<Column<Moves>> columns = new ArrayList<>(List.of(
                column("id", path -> id),
                column("solution", path -> count),
                column("length", path -> problem.length(path)),
                column("moves", path -> moves.notation().of(path)),
                column(
                        "tiles",
                        path -> Arrays.stream(path.tilesMoved(problem.start()))
                                .mapToObj(problem::labelOf)
                                .toList()),
                column("cost", path -> problem.hasCosts() ? problem.cost(path) : null)));
        columns.addAll(rules);
        return columns;
    }

    @Override
    public void text(List<Moves> paths, Sink sink) {
        paths.forEach(path -> sink.print(moves.of(path) + "\n"));
    }

    public void add(Moves path) {
        count++;
        if (json == null) {
            printer.print(path);
            return;
        } else if (count == 1) {
            json.openList(id, "solutions");
        }
        json.item(moves.notation().of(path));
    }

    public void finish(Answer answer) {
        if (answers.format() == Format.TEXT) {
            String counted = "\npaths     " + Text.grouped(count) + (answer.path() != null ? "\n" : " so far\n");
            out.print((count == 0 ? "" : counted) + Summary.of(answer, moves));
        } else if (count == 0) {
            new Printer<>(answers.format(), answers, out).print(answer);
        } else if (json != null) {
            List<Column<Answer>> rest = new ArrayList<>(answers.columns());
            rest.removeIf(column -> column.key().equals("id"));
            rest.add(column("count", whole -> count));
            json.closeList(rest, answer);
        }
    }
}

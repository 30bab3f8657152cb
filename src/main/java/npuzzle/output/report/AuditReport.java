package npuzzle.output.report;

import static npuzzle.output.Column.column;
import static npuzzle.output.Column.rounded;

import java.util.List;
import java.util.Locale;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.lab.Audit;
import npuzzle.lab.Audit.Verdict;
import npuzzle.output.Column;
import npuzzle.output.Printable;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import npuzzle.output.path.BoardText;

/** An audit as a record or as text. */
public final class AuditReport implements Report<Verdict> {
    @Override
    public List<Column<Verdict>> columns() {
        return List.of(
                column("heuristic", Verdict::heuristic),
                column("size", Verdict::goal, Board::size),
                column("goal", Verdict::goal),
                column("boards", Verdict::boards),
                column("exhaustive", Verdict::exhaustive),
                column("admissible", verdict -> verdict.overestimate() == null),
                column("consistent", verdict -> verdict.inconsistency() == null),
                column("mean", verdict -> rounded(verdict.meanEstimate(), 4)),
                column("mean_distance", verdict -> rounded(verdict.meanDistance(), 4)),
                column("overestimates", Verdict::overestimates),
                column(
                        "counterexample",
                        verdict -> verdict.overestimate() != null ? verdict.overestimate() : verdict.inconsistency(),
                        AuditReport::nested),
                column("message", AuditReport::scope));
    }

    @Override
    public void text(List<Verdict> verdicts, Sink out) {
        verdicts.forEach(verdict -> out.say(text(verdict)));
    }

    private static String text(Verdict verdict) {
        BoardText grid = new BoardText(Problem.of(new Puzzle(verdict.goal(), verdict.goal())), false);
        Audit.Counterexample over = verdict.overestimate();
        Audit.Counterexample step = verdict.inconsistency();
        String passed = verdict.exhaustive() ? "yes\n" : "not refuted\n";
        String admissible = over == null
                ? passed
                : "no: it overestimates " + Text.count(verdict.overestimates(), "board") + ". The nearest has h = "
                        + over.estimate() + " but needs " + Text.count(over.distance(), "move") + ":\n"
                        + grid.of(over.board(), List.of());
        String consistent = step == null || step.neighbour() == null
                ? passed
                : "no: one move takes h from " + step.estimate() + " to " + step.neighbourEstimate() + ":\n"
                        + grid.of(step.board(), List.of()) + "\n"
                        + grid.of(
                                step.neighbour(),
                                List.of(step.neighbour().tileAt(step.board().blank())));
        return Printable.of(verdict.heuristic()) + ": " + scope(verdict) + "\nadmissible  " + admissible
                + "consistent  " + consistent
                + String.format(
                        Locale.ROOT,
                        "mean h      %.2f, against a mean distance of %.2f\n",
                        verdict.meanEstimate(),
                        verdict.meanDistance());
    }

    private static String scope(Verdict verdict) {
        String boards = Text.grouped(verdict.boards());
        return verdict.exhaustive()
                ? "tested on all " + boards + " solvable " + verdict.goal().size() + " boards"
                : "tested on a sample of " + boards + " " + verdict.goal().size()
                        + " boards along shortest paths, which can refute but not prove";
    }

    private static Object nested(Audit.Counterexample found) {
        List<Column<Audit.Counterexample>> columns = List.of(
                column("board", Audit.Counterexample::board),
                column("h", Audit.Counterexample::estimate),
                column("distance", Audit.Counterexample::distance),
                column("neighbour", Audit.Counterexample::neighbour),
                column("neighbour_h", Audit.Counterexample::neighbourEstimate));
        return new Column.Nested<>(columns, found);
    }
}

package npuzzle.output.report;

import static npuzzle.output.Column.column;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.feedback.IterationCounts;
import npuzzle.feedback.Limit;
import npuzzle.input.Rules;
import npuzzle.input.Task;
import npuzzle.notation.MoveFormat;
import npuzzle.output.Column;
import npuzzle.output.Format;
import npuzzle.output.Printable;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.path.PathStep;
import npuzzle.output.path.Walkthrough;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Answers with a record or a line each.
 *
 * @param compact as for {@link MoveFormat}, and so is {@code brief}
 * @param steps whether each path's boards are shown too
 * @param kept the columns of the input that each record repeats
 */
public record AnswerReport(
        Format format, boolean compact, boolean brief, boolean steps, boolean colour, List<String> kept)
        implements Report<Answer> {
    private static final TaskColumns<Answer> OF_TASK = new TaskColumns<>(Answer::task);

    /** The report of answers that took no search, which has only some of the columns. */
    public static Report<Answer> ofChecks(Format format) {
        AnswerReport whole = new AnswerReport(format, false, false, false, false, List.of());
        Set<String> kept = Set.of("id", "source", "status", "size", "start", "goal", "message");
        return new Report<>() {
            @Override
            public List<Column<Answer>> columns() {
                List<Column<Answer>> columns = new ArrayList<>(whole.ofSearch());
                columns.removeIf(column -> !kept.contains(column.key()));
                columns.addAll(OF_TASK.rulesBesides(columns));
                return columns;
            }

            @Override
            public void text(List<Answer> answers, Sink out) {
                whole.text(answers, out);
            }
        };
    }

    public MoveFormat moves(Notation notation) {
        return new MoveFormat(notation, compact, brief);
    }

    public AnswerReport withoutSteps() {
        return new AnswerReport(format, compact, brief, false, false, kept);
    }

    @Override
    public List<Column<Answer>> columns() {
        List<Column<Answer>> columns = new ArrayList<>(ofSearch());
        columns.addAll(OF_TASK.rulesBesides(columns));
        columns.add(column("best_moves", answer -> answer.bestMoves(answer.notation())));
        columns.addAll(OF_TASK.kept(kept));
        return columns;
    }

    private List<Column<Answer>> ofSearch() {
        return List.of(
                column("id", Answer::task, Task::id),
                column("source", Answer::task, Task::source),
                column("status", Answer::status),
                column("size", Answer::problem, Problem::size),
                column("start", Answer::problem, problem -> problem.text(problem.start())),
                column("goal", Answer::problem, Problem::goalText),
                column("length", Answer::result, SearchResult::length),
                column("optimal", Answer::result, result -> result.moves().map(path -> result.optimal())),
                column("lower_bound", Answer::result, result -> result.solvable() ? result.lowerBound() : null),
                column("moves", answer -> Optional.ofNullable(answer.path()).map(answer.notation()::of)),
                column("tiles", Answer::tiles),
                column(
                        "algorithm",
                        Answer::statistics,
                        work -> work.algorithm() == Algorithm.AUTO ? null : work.algorithm()),
                column("heuristic", Answer::statistics, Statistics::heuristic),
                column("initial_h", Answer::statistics, Statistics::initialEstimate),
                column("expanded", Answer::statistics, Statistics::expanded),
                column("generated", Answer::statistics, Statistics::generated),
                column("stored", Answer::statistics, Statistics::stored),
                column(
                        "seconds",
                        Answer::statistics,
                        work -> BigDecimal.valueOf(work.time().toNanos() / 1000, 6)),
                column("message", Answer::message),
                column("stopped", Answer::result, AnswerReport::stopped),
                column("max_frontier", Answer::statistics, Statistics::maxFrontier),
                column("max_depth", Answer::statistics, Statistics::maxDepth),
                OF_TASK.rule(Rules.Key.METRIC),
                column("cost", Answer::result, result -> result.problem().hasCosts() ? result.cost() : null),
                column("iterations", Answer::statistics, AnswerReport::iterations)
                        .onlyInJson(),
                column("boards", Answer::result, this::boards).onlyInJson());
    }

    @Override
    public void text(List<Answer> answers, Sink out) {
        for (Answer answer : answers) {
            Moves path = answer.path();
            MoveFormat moves = moves(answer.notation());
            if (format == Format.MOVES) {
                out.print((path == null ? answer.status() : moves.of(path)) + "\n");
                continue;
            }
            String letters = path == null || path.length() == 0
                    ? ""
                    : ": " + moves.of(path)
                            + (answer.best() == null
                                    ? ""
                                    : "; best first moves: " + answer.bestMoves(moves.notation()));
            out.say(Printable.of(answer.task().id() + ": " + answer.headline()) + letters + (steps ? "\n\n" : "\n"));
            Problem problem = answer.problem();
            if (steps && problem != null && path != null) {
                Walkthrough walkthrough = new Walkthrough(problem, path, moves.notation(), colour);
                walkthrough.steps().forEach(step -> out.print(walkthrough.text(step)));
            }
        }
    }

    /** A part of a proof that is done was not cut short. */
    private static Optional<String> stopped(SearchResult result) {
        return result.stopped()
                .filter(limit -> limit != Limit.PART)
                .map(limit -> limit.name().toLowerCase(Locale.ROOT));
    }

    private static @Nullable Object iterations(Statistics work) {
        if (work.iterations().isEmpty()) {
            return null;
        }
        List<Column<IterationCounts>> columns = List.of(
                column("bound", IterationCounts::bound),
                column("expanded", IterationCounts::expanded),
                column("generated", IterationCounts::generated));
        return work.iterations().stream()
                .map(iteration -> new Column.Nested<>(columns, iteration))
                .toList();
    }

    /** The start, and the board after each tile's move. Each is made as it is written. */
    private @Nullable Iterable<String> boards(SearchResult result) {
        if (!steps || result.moves().isEmpty()) {
            return null;
        }
        Problem byTiles = result.problem().withMetric(Metric.SINGLE);
        return () -> PathStep.along(byTiles, result.moves().get(), 1)
                .map(step -> byTiles.text(step.board()))
                .iterator();
    }
}

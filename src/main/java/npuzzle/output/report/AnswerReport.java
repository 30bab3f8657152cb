package npuzzle.output.report;

import static npuzzle.output.Column.column;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.feedback.IterationCounts;
import npuzzle.feedback.Limit;
import npuzzle.input.Task;
import npuzzle.notation.MoveFormat;
import npuzzle.notation.Notation;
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
 * @param steps whether each path's boards are shown too
 */
public record AnswerReport(Format format, MoveFormat moves, boolean steps, boolean colour) implements Report<Answer> {
    /** The report of answers that took no search, which has only some of the columns. */
    public static Report<Answer> ofChecks(Format format) {
        AnswerReport whole = new AnswerReport(format, new MoveFormat(Notation.BLANK, false, false), false, false);
        Set<String> kept = Set.of("id", "source", "status", "size", "start", "goal", "message");
        return new Report<>() {
            @Override
            public List<Column<Answer>> columns() {
                return whole.columns().stream()
                        .filter(column -> kept.contains(column.key()))
                        .toList();
            }

            @Override
            public void text(List<Answer> answers, Sink out) {
                whole.text(answers, out);
            }
        };
    }

    @Override
    public List<Column<Answer>> columns() {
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
                column("moves", Answer::path, path -> moves.notation().of(path)),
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
                column(
                        "metric",
                        Answer::problem,
                        problem -> problem.metric() == Metric.SINGLE ? null : problem.metric()),
                column("cost", Answer::result, result -> result.problem().hasCosts() ? result.cost() : null),
                column("iterations", Answer::statistics, AnswerReport::iterations)
                        .onlyInJson(),
                column("boards", Answer::result, this::boards).onlyInJson());
    }

    @Override
    public void text(List<Answer> answers, Sink out) {
        for (Answer answer : answers) {
            Moves path = answer.path();
            if (format == Format.MOVES) {
                out.print((path == null ? answer.status() : moves.of(path)) + "\n");
                continue;
            }
            String letters = path == null || path.length() == 0 ? "" : ": " + moves.of(path);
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

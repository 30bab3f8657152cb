package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;

import java.io.IOException;
import java.util.List;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.cli.options.Syntax;
import npuzzle.cli.terminal.Signals;
import npuzzle.input.Task;
import npuzzle.notation.PathReader;
import npuzzle.notation.Replay;
import npuzzle.output.Format;
import npuzzle.output.picture.PathSvg;
import npuzzle.output.report.AllPaths;
import npuzzle.output.report.Answer;
import npuzzle.output.report.AnswerReport;
import npuzzle.output.report.Summary;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Distances;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

final class SolveCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("solve", "Solve one puzzle, and show the path step by step.")
                .description("The input is a start and perhaps a goal. With none, npuzzle asks for them.")
                .featuring(GOAL, FORMAT, ALGORITHM, HEURISTIC, TRACE, FOLLOW)
                .taking(READING)
                .taking(COUNTING)
                .rules(PuzzleInput.COUNTING_RULE)
                .taking(SEARCHING)
                .taking(LIMITING)
                .taking(FROM, NOTATION, COMPACT, STEPS, BEST_MOVES, ALL, ANIMATE, TREE, TREE_NODES, CHECKPOINT, PART)
                .rules(SolverSettings.RULES)
                .rules(
                        conflicts(ALL, TRACE, TREE, ANIMATE, FOLLOW, FORMAT.is(Format.SVG)),
                        conflicts(FROM, TRACE, TREE, ALL),
                        conflicts(CHECKPOINT, TRACE, TREE),
                        conflicts(FOLLOW, ANIMATE),
                        conflicts(BEST_MOVES, ALL, FROM, TRACE, TREE, CHECKPOINT),
                        needs(TRACE, FORMAT.is(List.of(Format.TEXT, Format.JSON))),
                        needs(FOLLOW, FORMAT.is(Format.TEXT)),
                        needs(ANIMATE, FORMAT.is(Format.TEXT)),
                        needs(TREE_NODES, TREE),
                        unusedWith(COMPACT, FORMAT.is(List.of(Format.JSON, Format.CSV, Format.SVG))),
                        unusedWith(
                                STEPS.is(List.of(true, false)),
                                FORMAT.is(List.of(Format.CSV, Format.MOVES, Format.SVG)),
                                ALL,
                                ANIMATE,
                                FOLLOW))
                .examples("  npuzzle 283164705 123804765", "  npuzzle board.txt -H misplaced --trace");
    }

    @Override
    public Exit run(Invocation call) throws IOException {
        PathDisplay display = new PathDisplay(call);
        display.requireTerminal();
        boolean observed = call.has(TRACE) || call.has(TREE);
        Settings.Builder chosen = SolverSettings.chosen(call);
        Settings settings = (observed && call.get(ALGORITHM) == Algorithm.AUTO && !call.has(NO_AUTOMATON)
                        ? chosen.algorithm(Algorithm.ASTAR)
                        : chosen)
                .build();
        Solver solver = new Solver(settings);

        PuzzleInput input = new PuzzleInput(call);
        String written = call.has(FROM) ? input.moves(FROM) : null;
        Task.Valid task = input.one();
        Problem problem = task.problem();
        display.requireRoomFor(problem);
        if (call.has(CHECKPOINT) && problem.size().cells() <= Solver.MAX_CELLS_PROVED) {
            call.note("--checkpoint has no effect on a board of up to " + Solver.MAX_CELLS_PROVED + " cells");
        }
        if (call.has(ALL)) {
            return listAll(call, solver, task, problem);
        }
        Moves given = written == null
                ? null
                : givenPath(PathReader.of(FROM.name(), task, call::note).verify(written));
        Answer answer = observed
                ? Answer.of(task, Tracing.observe(call, solver, settings.algorithm(), task))
                : Signals.stopping(() -> call.has(BEST_MOVES)
                        ? Answer.of(task, new Distances(solver).bestMoves(problem))
                        : Answer.of(task, given == null ? solver.solve(problem) : solver.solveFrom(problem, given)));
        call.progress().close();

        Tally tally = new Tally(call);
        tally.add(answer);
        tally.warn();
        switch (call.get(FORMAT)) {
            case TEXT -> display.show(answer, given == null ? "" : Summary.given(problem, given));
            case SVG -> draw(call, answer, problem);
            case JSON, CSV, MOVES -> call.printer(call.answerReport()).print(answer);
        }
        return Exit.of(answer.status());
    }

    private static Moves givenPath(Replay replay) {
        Command.require(replay.valid(), "--from: " + replay.fault());
        return replay.played();
    }

    private static Exit listAll(Invocation call, Solver solver, Task.Valid task, Problem problem) {
        AnswerReport report = call.answerReport();
        AllPaths paths = new AllPaths(task, report.withoutSteps(), call.out());
        Answer answer = Answer.of(
                task,
                Signals.stopping(() -> solver.forEachShortestPath(problem, path -> {
                    paths.add(path);
                    call.out().flush();
                })));
        paths.finish(answer);
        if (answer.status() == Answer.Status.LIMIT
                && (report.format() == Format.MOVES || report.format() == Format.CSV)) {
            call.note(String.valueOf(answer.message()));
        }
        return Exit.of(answer.status());
    }

    private static void draw(Invocation call, Answer answer, Problem problem) {
        Moves path = answer.path();
        String id = answer.task().id();
        if (path == null) {
            call.note(answer.headline());
        } else {
            call.out()
                    .print(PathSvg.of(
                            (id.equals("1") ? "" : id + ": ") + answer.headline(), problem, path, answer.notation()));
        }
    }
}

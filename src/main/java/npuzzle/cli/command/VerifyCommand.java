package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;

import java.io.IOException;
import npuzzle.cli.options.Syntax;
import npuzzle.input.Task;
import npuzzle.lab.Grade;
import npuzzle.output.report.GradeReport;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

final class VerifyCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("verify", "Check anyone's moves, or grade a table of answers.")
                .description(
                        "Without --moves, it grades a CSV table with a header such as name,answer. The puzzle comes"
                                + " before the table, or is in its column 'board'.")
                .featuring(
                        MOVES,
                        OPTIMAL.describedAs("Also find how far from shortest the moves are."),
                        GOAL,
                        RECORD_FORMAT,
                        NOTATION)
                .taking(READING)
                .taking(COUNTING)
                .rules(PuzzleInput.COUNTING_RULE)
                .taking(LIMITING)
                .examples(
                        "  npuzzle verify 283164705 123804765 --moves UULDR",
                        "  npuzzle verify 283164705 123804765 answers.csv --optimal",
                        "  npuzzle verify boards-and-answers.csv -f csv > grades.csv");
    }

    @Override
    public Exit run(Invocation call) throws IOException {
        PuzzleInput input = new PuzzleInput(call);
        Settings settings = SolverSettings.limited(call)
                .optimal(true)
                .batch(!call.has(MOVES))
                .build();
        Solver exact = call.has(OPTIMAL) ? new Solver(settings) : null;
        if (!call.has(MOVES)) {
            return new Grading(call, exact).gradeAll();
        }
        String answer = input.moves(MOVES);
        Task.Valid task = input.one();
        Grade grade = Grade.of(task, input.pathReader(MOVES.name(), task, call::note), answer, exact);
        call.printer(new GradeReport(false)).print(grade);
        return Exit.of(grade);
    }
}

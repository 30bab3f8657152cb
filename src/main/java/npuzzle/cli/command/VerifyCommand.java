package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.conflicts;
import static npuzzle.cli.options.Rule.unusedWithout;

import java.io.IOException;
import java.util.List;
import npuzzle.cli.options.Syntax;
import npuzzle.output.Format;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

final class VerifyCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("verify", "Check anyone's moves, or grade a table of answers.")
                .description(
                        "Without --moves, it grades a CSV table with a header such as name,answer. The puzzle comes"
                                + " before the table, or is in its column 'board', or in a --key.")
                .featuring(
                        MOVES,
                        OPTIMAL.describedAs("Also find how far from shortest the moves are."),
                        REVIEW,
                        KEY,
                        GOAL,
                        RECORD_FORMAT,
                        NOTATION)
                .taking(READING)
                .taking(COUNTING)
                .rules(PuzzleInput.COUNTING_RULE)
                .taking(LIMITING)
                .taking(ANSWERS, KEEP)
                .rules(
                        conflicts(MOVES, ANSWERS, KEY, KEEP),
                        unusedWithout(KEEP, FORMAT.is(List.of(Format.JSON, Format.CSV))))
                .examples(
                        "  npuzzle verify 283164705 123804765 --moves UULDR",
                        "  npuzzle verify 283164705 123804765 answers.csv --optimal",
                        "  npuzzle verify answers.csv --key key.csv -f csv > grades.csv");
    }

    @Override
    public Exit run(Invocation call) throws IOException {
        Settings settings = SolverSettings.limited(call)
                .optimal(true)
                .batch(!call.has(MOVES))
                .build();
        Solver exact = call.has(OPTIMAL) ? new Solver(settings) : null;
        Grading grading = new Grading(call, exact);
        return call.has(MOVES) ? grading.gradeOne() : grading.gradeAll();
    }
}

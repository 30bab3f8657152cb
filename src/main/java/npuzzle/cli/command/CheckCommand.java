package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;

import java.util.Set;
import npuzzle.cli.options.Syntax;
import npuzzle.output.Report;
import npuzzle.output.report.Answer;
import npuzzle.output.report.AnswerReport;

final class CheckCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("check", "Say whether puzzles are solvable, and why, without a search.")
                .featuring(
                        GOAL,
                        PAIRS,
                        LINE_FORMAT.describedAs("text (default), json, csv, or moves for the status alone."))
                .taking(READING)
                .rules(unusedWith(GOAL, PAIRS))
                .examples("  npuzzle check 123456870", "  npuzzle check boards.txt --goal spiral -f csv");
    }

    @Override
    public Exit run(Invocation call) {
        Report<Answer> report = AnswerReport.ofChecks(call.get(FORMAT));
        Set<Exit> exits = Tally.answerEach(call, report, Pipeline.Effort.NO_SEARCH, Answer::withoutSearch);
        return Exit.worst(exits, Exit.BAD_INPUT, Exit.NO);
    }
}

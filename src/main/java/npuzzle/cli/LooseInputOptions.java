package npuzzle.cli;

import npuzzle.input.CellRules;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The input of the commands that also take labels and partial goals. */
@Command(description = "A goal may be partial: first-row, fringe, or a board with * for any tile.")
final class LooseInputOptions extends InputOptions {
    @Option(
            names = "--labels",
            order = Usage.RULES + 1,
            description = "Tiles are any words or numbers, which may repeat.")
    boolean labels;

    @Option(
            names = "--blank",
            paramLabel = "LABEL",
            order = Usage.RULES + 2,
            description = "The blank, if not 0 or _. Implies --labels.")
    @Nullable
    String blank;

    /** Whether the options alone show that the puzzles have labels or a partial goal. */
    boolean loose() {
        return labels || blank != null || (goal != null && Goals.isPartial(goal));
    }

    @Override
    CellRules cellRules() {
        if (blank != null && !blank.strip().matches("[^\\s/]+")) {
            throw new InputException("--blank takes one word or number, not " + InputException.quote(blank));
        }
        return new CellRules(true, labels || blank != null, blank == null ? null : blank.strip());
    }
}

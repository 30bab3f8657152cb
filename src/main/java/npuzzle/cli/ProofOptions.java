package npuzzle.cli;

import java.io.File;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.input.InputException;
import npuzzle.solver.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Keeping and sharing a long proof. */
final class ProofOptions {
    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            order = Usage.PROOFS,
            description = "With --optimal: record the work in FILE, and go on from it.")
    @Nullable
    File checkpoint;

    @Option(
            names = "--part",
            paramLabel = "I/N",
            order = Usage.PROOFS + 1,
            description = "Do one of N shares of the proof; cat joins their checkpoints.")
    @Nullable
    String part;

    Settings.Builder applyTo(Settings.Builder settings) {
        if (checkpoint != null) {
            settings.checkpoint(checkpoint.toPath());
        }
        if (part != null) {
            Matcher numbers = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(part.strip());
            Job.require(numbers.matches(), "--part takes a share such as 2/8, not " + InputException.quote(part));
            settings.part(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
        }
        return settings;
    }
}

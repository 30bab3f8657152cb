package npuzzle.cli;

import java.io.IOException;
import java.util.Arrays;
import npuzzle.input.InputException;
import npuzzle.machine.BadRequest;
import npuzzle.output.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command is. Bad usage and bad input are thrown as {@link BadRequest} or {@link InputException}. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class Job {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = Usage.OTHER + 1,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            hidden = true)
    boolean version;

    @Option(names = "--debug", order = Usage.OTHER, description = "Show a stack trace on failure.")
    boolean debug;

    abstract Exit run(Terminal terminal) throws IOException;

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw BadRequest.verbatim(otherwise);
        }
    }

    static void requireFormat(Format format, Format... allowed) {
        if (!Arrays.asList(allowed).contains(format)) {
            throw BadRequest.verbatim("--format here is one of " + Arrays.toString(allowed) + ", not " + format);
        }
    }
}

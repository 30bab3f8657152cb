package npuzzle.cli;

import npuzzle.notation.Notation;
import npuzzle.output.Format;
import npuzzle.output.Spelling;
import picocli.CommandLine.Option;

/** How answers are written. */
final class OutputOptions {
    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = Usage.OUTPUT,
            description = "text (default), json, csv, moves; for solve also svg.")
    Format format = Format.TEXT;

    @Option(
            names = "--notation",
            paramLabel = "N",
            order = Usage.OUTPUT + 1,
            description = "A letter says where the blank goes (blank, default) or the tile (tile).")
    Notation notation = Notation.BLANK;

    @Option(
            names = "--compact",
            order = Usage.OUTPUT + 2,
            description = "In text and moves, count repeated letters: R2DL3.")
    boolean compact;

    Spelling spelling(Terminal terminal) {
        return new Spelling(notation, compact, format == Format.TEXT && terminal.watched());
    }
}

package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.InputException;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.Notes;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;

/** Reads the formats "line" and "grid". They say where each puzzle ends, so nothing but a comment is skipped. */
public record StrictReader(Lines lines, ReadOptions options, Notes notes, Consumer<Entry> entries) {
    public void read() {
        boolean grids = options.format() == InputFormat.GRID;
        while (lines.peek(0) != null) {
            List<String> block = new ArrayList<>();
            Position position = notes.at(lines.number() + 1);
            while ((grids || block.isEmpty()) && block.size() <= 2 * Size.MAX_SIDE + 1 && lines.peek(0) != null) {
                String line = lines.take();
                if (line.isBlank()) {
                    break;
                } else if (!isComment(line)) {
                    position = block.isEmpty() ? notes.at(lines.number()) : position;
                    block.add(line);
                }
            }
            if (!block.isEmpty()) {
                entries.accept(entry(block, grids, position));
            }
        }
    }

    private boolean isComment(String line) {
        return Words.isComment(line)
                && !("#".equals(options.rules().blank()) && line.stripLeading().startsWith("#"));
    }

    private Entry entry(List<String> block, boolean grid, Position position) {
        try {
            Entry.Found found = BoardReader.single(
                    String.join("\n", block), options.apart(ReadOptions.Pace.WHOLE, options.size()), null);
            if (grid && found.board().size().height() != block.size()) {
                throw new InputException("a grid has one row a line, and nothing else between its empty lines");
            }
            return found.movedTo(position);
        } catch (InputException e) {
            int boards = grid ? 1 : Extent.boardsOn(block.get(0));
            return new Entry.Bad(null, position, String.valueOf(e.getMessage()), boards, false, Extras.NONE);
        }
    }
}

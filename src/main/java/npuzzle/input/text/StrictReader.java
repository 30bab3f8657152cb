package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;

/** Reads the formats "line" and "grid". They say where each puzzle ends, so nothing but a comment is skipped. */
public record StrictReader(Lines lines, ReadOptions options, Consumer<Entry> entries) {
    public void read() {
        int most = options.format() == InputFormat.GRID ? Size.MAX_SIDE + 1 : 1;
        while (lines.peek(0) != null) {
            List<String> block = new ArrayList<>();
            int first = 0;
            while (block.size() < most && lines.peek(0) != null) {
                String line = lines.take();
                if (line.isBlank()) {
                    break;
                } else if (!Words.isComment(line)
                        || (line.startsWith("#") && "#".equals(options.rules().blank()))) {
                    first = block.isEmpty() ? lines.number() : first;
                    block.add(line);
                }
            }
            if (!block.isEmpty()) {
                Entry entry = BoardReader.single(String.join("\n", block), options, null);
                boolean odd = most > 1
                        && entry instanceof Entry.Found found
                        && found.board().size().height() != block.size();
                entries.accept(
                        odd
                                ? Entry.Bad.of(lines.at(first), "a grid has one row a line, and nothing else", 1)
                                : entry.movedTo(lines.at(first), entry.extras()));
            }
        }
    }
}

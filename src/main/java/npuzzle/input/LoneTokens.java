package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;

/** Lines of one token, which later lines will show to be sizes, counts, unspaced rows or a column of tiles. */
final class LoneTokens {
    private static final int SHORTEST_UNSPACED_BOARD = 9;

    private final Grouper grouper;
    private final List<Row> waiting = new ArrayList<>();

    LoneTokens(Grouper grouper) {
        this.grouper = grouper;
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void addIfAny(Row blank) {
        if (!isEmpty()) {
            add(blank);
        }
    }

    void add(Row row) {
        String token = row.cells().get(0);
        Size size = grouper.sizeFor(List.of(row));
        if (token.length() >= SHORTEST_UNSPACED_BOARD || (size != null && token.length() == size.cells())) {
            settle(true);
            grouper.row(Row.ofCharacters(token, row.line()));
            return;
        }
        waiting.add(row);
        if ((grouper.typing() && token.length() > 2) || waiting.size() > Splitter.MAX_CELLS_A_LINE) {
            settle(false);
        }
    }

    /** Reads the waiting tokens as a column of tiles if they make one; else each is a heading or an unspaced row. */
    void settle(boolean boardFollows) {
        if (isEmpty()) {
            return;
        }
        List<Row> lines = List.copyOf(waiting);
        waiting.clear();
        List<String> tokens = lines.stream().map(row -> row.cells().get(0)).toList();
        List<Row> column = List.of(new Row(tokens, lines.get(0).line()));
        boolean allShort = tokens.stream().allMatch(token -> token.length() <= 2);
        boolean twoWide = tokens.size() > 1 && tokens.stream().allMatch(token -> token.length() == 2);
        boolean twoWideGrid = twoWide
                && tokens.size() <= 5
                && (!boardFollows || Assembler.boardIfWhole(spelled(lines), null) != null);
        boolean wholeColumn = OneLine.readIfWhole(column, grouper.sizeFor(column)) != null;
        boolean headsBoard = boardFollows && allShort && !twoWideGrid && !wholeColumn && tokens.size() < 8;
        if (headsBoard && (tokens.size() > 2 || tokens.stream().anyMatch(token -> token.startsWith("-")))) {
            grouper.endGrid();
            grouper.headings.strays(lines);
        } else if (tokens.size() > 2 && !twoWideGrid && (allShort || (tokens.size() > 100 && wholeColumn))) {
            grouper.whole(column);
        } else {
            for (int i = 0; i < tokens.size(); i++) {
                String token = tokens.get(i);
                boolean likeNeighbour = (i > 0 && tokens.get(i - 1).length() == token.length())
                        || (i + 1 < tokens.size() && tokens.get(i + 1).length() == token.length());
                boolean heads = !likeNeighbour && (i == tokens.size() - 1 ? boardFollows : token.length() <= 2);
                if (headsBoard || heads || token.length() == 1 || token.matches("(\\d+)[xX]\\1")) {
                    heading(token, lines.get(i).line());
                } else {
                    grouper.row(Row.ofCharacters(token, lines.get(i).line()));
                }
            }
        }
    }

    private static List<Row> spelled(List<Row> lines) {
        return lines.stream()
                .map(row -> Row.ofCharacters(row.cells().get(0), row.line()))
                .toList();
    }

    private void heading(String token, int line) {
        grouper.endGrid();
        if (Row.number(token) >= 0) {
            grouper.headings.numbering.read(Row.number(token), line);
        } else if (token.matches("(\\d{1,3})[xX]\\1")) {
            grouper.headings.numbering.read(Row.number(token.substring(0, token.length() / 2)), line);
        } else if (token.length() == 1 || token.matches("[A-Za-z]\\d+|\\d+[xX×]\\d+")) {
            grouper.headings.title(token, Role.UNSAID, line);
        } else {
            grouper.row(Row.ofCharacters(token, line));
        }
    }
}

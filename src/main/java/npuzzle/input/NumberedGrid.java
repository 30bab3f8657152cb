package npuzzle.input;

import java.util.List;

/** Reads rows with their numbers beside them and the columns' numbers above, as pandas, R and spreadsheets show them. */
final class NumberedGrid {
    private NumberedGrid() {}

    /** Takes the rows below a line if that numbers their columns, after an empty corner. */
    static boolean read(String header, Lines lines, Grouper grouper) {
        if (Character.isLetterOrDigit(header.charAt(0))) {
            return false;
        }
        Row columns = Splitter.onlyRow(header, 0);
        if (columns.size() < 2 || !counts(columns.cells()) || !grouper.betweenBoards()) {
            return false;
        }
        boolean fromZero = columns.leading() > 0 && ordinal(columns.cells().get(0)) == 0;
        if (!fromZero && OneLine.isPlainlyBoard(header, grouper.declared)) {
            return false;
        }
        Block block = new Block(grouper);
        int rows = 0;
        while (true) {
            int rule = !lines.peekBare(0).isBlank() && !Lines.hasLetterOrDigit(lines.peekBare(0)) ? 1 : 0;
            String text = lines.peekBare(rule);
            Row row = Splitter.onlyRow(text, 0);
            int label = row.size() < 2 ? -1 : ordinal(row.cells().get(0));
            boolean inTurn = label == rows || label == rows + 1;
            boolean full = row.size() == columns.size() + 1;
            boolean besideBlank = row.size() == columns.size()
                    && row.leading() < columns.leading()
                    && (rows > 0 || row.gap() >= 0 || row.trailing() > columns.trailing());
            if (label < 0 || !(rows == 0 ? inTurn && (full || besideBlank) : full || (inTurn && besideBlank))) {
                block.end();
                return rows > 0;
            }
            lines.take(rule + 1);
            block.add(Splitter.rows(text.replaceFirst("^[\\s|\"]*\\w+\"? *[,;|\t]?", ""), lines.number()));
            rows++;
        }
    }

    /** Whether labels count up from 0, 1 or A. */
    static boolean counts(List<String> labels) {
        int first = ordinal(labels.get(0));
        for (int i = 0; i < labels.size(); i++) {
            if (first < 0 || first > 1 || ordinal(labels.get(i)) != first + i) {
                return false;
            }
        }
        return true;
    }

    /** The number that ends a label such as {@code V3}, or a single letter's place in the alphabet, else -1. */
    static int ordinal(String label) {
        int from = label.length();
        while (from > 0 && Character.isDigit(label.charAt(from - 1))) {
            from--;
        }
        return label.length() == 1 && from == 1
                ? Math.max(-1, Character.digit(label.charAt(0), Character.MAX_RADIX) - 9)
                : Row.number(label.substring(from));
    }
}

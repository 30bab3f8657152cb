package npuzzle.input;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Size;

/** The ways to write boards down, each as a file of several. */
@SuppressWarnings("ImmutableEnumChecker") // the writers hold no state
enum Form {
    GRID(each(board -> rows(board, " ", "\n") + "\n\n")),
    GAP(each(board -> aligned(board) + "\n")),
    TITLED_GRID(each(board -> "\nA hard one\n" + rows(board, "\t", "\n") + "\n")),
    FRAMED(each(board -> ("| " + rows(board, " | ", " |\n| ") + " |\n\n").replace(" 0 ", "   "))),
    MARKED_ROWS(each(board -> board + "\n")),
    HEX(each(board -> hex(board, "") + "\n")),
    HEX_ROWS(each(board -> hex(board, "/") + "\n")),
    SHAPE_FIRST(each(board -> board.size() + ":" + rows(board, ",", ",") + "\n")),
    ROWS_AND_COLUMNS(boards ->
            each(board -> board.size().height() + " " + board.size().width() + "\n" + rows(board, " ", "\n") + "\n")
                            .apply(boards)
                    + "0 0\n"),
    COLUMNS_AND_ROWS(
            each(board -> board.size().width() + " " + board.size().height() + "\n" + rows(board, " ", "\n") + "\n")),
    JSON_LINES(each(board -> "{\"board\": \"" + board + "\"}\n")),
    JSON_INDENTED(each(board -> "{\n  \"start\": [\n    [" + rows(board, ", ", "],\n    [") + "]\n  ]\n}\n")),
    JSON_ARRAY(boards -> boards.stream()
            .map(board -> "  {\"board\": [[" + rows(board, ",", "],[").replaceAll("\\b0\\b", "null") + "]]}")
            .collect(Collectors.joining(",\n", "[\n", "\n]\n"))),
    NESTED_ARRAYS(boards -> boards.stream()
            .map(board -> "[\n[\n" + rows(board, ",\n", "\n],\n[\n") + "\n]\n]")
            .collect(Collectors.joining(",\n", "[\n", "\n]\n"))),
    JAVA(each(board -> "int[][] tiles = new int[][]{{" + rows(board, ", ", "}, {") + "}};\n")),
    GO(each(board -> "b := [" + board.size().height() + "][" + board.size().width() + "]int{{"
            + rows(board, ", ", "}, {") + "}}\n")),
    NUMPY(each(board -> "array([[" + rows(board, ", ", "],\n       [") + "]])\n")),
    SENTENCE(each(board -> "Input (small): grid = [[" + rows(board, ",", "],[") + "]].\n")),
    TABLE(boards -> "note,board\n" + each(board -> "start," + board + "\n").apply(boards)),
    CELL_COLUMNS(boards -> cellColumns(boards, ",")),
    PANDAS(each(Form::numbered)),
    LATEX(each(board -> "\\begin{bmatrix}\n" + rows(board, " & ", " \\\\\n") + "\n\\end{bmatrix}\n\n")),
    LATEX_ROWS(each(board -> rows(board, " & ", " \\\\\n") + " \\\\\n\n")),
    BULLETS(each(board -> "- " + rows(board, " ", "\n- ") + "\n\n")),
    SIDE_BY_SIDE(each(board -> "start    goal\n" + board.toString().replaceAll("([^/]+)/?", "$1    $1\n") + "\n"));

    private final Function<List<Board>, String> writer;

    Form(Function<List<Board>, String> writer) {
        this.writer = writer;
    }

    String write(List<Board> boards) {
        return writer.apply(boards);
    }

    /** Some forms show no shape, and so hold squares alone. */
    boolean holds(Size size) {
        return switch (this) {
            case HEX, CELL_COLUMNS -> size.width() == size.height() && size.width() > 2;
            case GAP, HEX_ROWS -> size.width() > 2 && (this == GAP || size.cells() <= 16);
            default -> true;
        };
    }

    private static Function<List<Board>, String> each(Function<Board, String> one) {
        return boards -> boards.stream().map(one).collect(Collectors.joining());
    }

    private static String rows(Board board, String betweenCells, String betweenRows) {
        return Arrays.stream(board.toString().split("/"))
                .map(row -> row.replace(" ", betweenCells))
                .collect(Collectors.joining(betweenRows));
    }

    private static String aligned(Board board) {
        return IntStream.range(0, board.size().cells())
                .mapToObj(cell -> "%3s".formatted(board.tileAt(cell) == 0 ? "" : board.tileAt(cell))
                        + (board.size().column(cell) == board.size().width() - 1 ? "\n" : ""))
                .collect(Collectors.joining());
    }

    private static String hex(Board board, String betweenRows) {
        return IntStream.range(0, board.size().cells())
                .mapToObj(cell -> (cell > 0 && board.size().column(cell) == 0 ? betweenRows : "")
                        + Integer.toString(board.tileAt(cell), Character.MAX_RADIX))
                .collect(Collectors.joining());
    }

    private static String count(int numbers, String before) {
        return IntStream.range(0, numbers).mapToObj(number -> before + number).collect(Collectors.joining());
    }

    private static String cellColumns(List<Board> boards, String separator) {
        return "cost" + count(boards.get(0).size().cells(), separator + "c") + "\n"
                + each(board -> "1" + separator + rows(board, separator, separator) + "\n")
                        .apply(boards);
    }

    private static String numbered(Board board) {
        StringBuilder text = new StringBuilder(count(board.size().width(), ","));
        int number = 0;
        for (String row : board.toString().split("/", -1)) {
            text.append('\n').append(number++).append(',').append(row.replace(' ', ','));
        }
        return text + "\n\n";
    }
}

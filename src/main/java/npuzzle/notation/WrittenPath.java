package npuzzle.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Moves;

/** One reading of someone's moves. */
@SuppressWarnings("ArrayRecordComponent") // There may be millions of tiles, and paths are never compared.
sealed interface WrittenPath {
    Replay playWith(Player player);

    /** The path that undoes this one. */
    WrittenPath inverse();

    /** The blank's moves. */
    record Directions(Moves moves) implements WrittenPath {
        @Override
        public Replay playWith(Player player) {
            return player.play(moves.length(), i -> player.move(moves.get(i)));
        }

        @Override
        public WrittenPath inverse() {
            return new Directions(moves.inverse());
        }
    }

    /** The numbers of the tiles that move. */
    record Tiles(int[] tiles) implements WrittenPath {
        @Override
        public Replay playWith(Player player) {
            return player.play(tiles.length, i -> player.slide(tiles[i]));
        }

        @Override
        public WrittenPath inverse() {
            return new Tiles(IntStream.range(0, tiles.length)
                    .map(i -> tiles[tiles.length - 1 - i])
                    .toArray());
        }
    }

    /** The blank's moves, each with the label of the tile that it slides. A label is empty where none was named. */
    record Slides(List<String> labels, Moves moves) implements WrittenPath {
        @Override
        public Replay playWith(Player player) {
            return player.play(
                    moves.length(),
                    i -> labels.get(i).isEmpty()
                            ? player.move(moves.get(i))
                            : player.slide(labels.get(i), moves.get(i)));
        }

        @Override
        public WrittenPath inverse() {
            return new Slides(reversed(labels), moves.inverse());
        }
    }

    /** The board after each move, perhaps with the start before them. */
    record Boards(List<Board> boards) implements WrittenPath {
        @Override
        public Replay playWith(Player player) {
            int first = boards.get(0).equals(player.board()) ? 1 : 0;
            return player.play(boards.size() - first, i -> player.reach(boards.get(first + i)));
        }

        @Override
        public WrittenPath inverse() {
            return new Boards(reversed(boards));
        }
    }

    private static <T> List<T> reversed(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }
}

package npuzzle.search.idastar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.automaton.Automata;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveAutomatonTest {
    @ParameterizedTest
    @CsvSource({
        "3x3, 0, 16, 21",
        "3x3, 4, 14, 20",
        "2x4, 3, 16, 30",
        "4x4, 5, 14, 15",
        "5x5, 12, 12, 12",
        "7x6, 17, 10, 11"
    })
    void itLosesNoShortestLength(String shape, int blank, int stringLength, int radius) {
        Size size = Size.parse(shape);
        Board start = Board.of(
                size,
                IntStream.range(0, size.cells())
                        .map(cell -> Math.floorMod(cell - blank, size.cells()))
                        .toArray());
        MoveAutomaton automaton = new Automata(new Memory(Long.MAX_VALUE)).get(size, stringLength, () -> {});
        Map<Board, Integer> reached = new HashMap<>();
        long pruned = walk(start, 0, radius, automaton, MoveAutomaton.START, reached);
        assertThat(reached.equals(Oracle.distances(start, radius))).isTrue();
        assertThat(pruned).isLessThan(walk(start, 0, radius, MoveAutomaton.NO_UNDOING, MoveAutomaton.START, reached));
    }

    /** Each caller gives up long before the automaton is learnt, as the puzzles of a batch do under a deadline. */
    @Test
    @Timeout(60)
    void learningGoesOnAfterADeadline() {
        Automata automata = new Automata(new Memory(Long.MAX_VALUE));
        int deadlines = 0;
        for (MoveAutomaton learnt = null; learnt == null; ) {
            try {
                learnt = automata.get(new Size(5, 5), 14, () -> {
                    throw new Stopped(Limit.TIME);
                });
            } catch (Stopped deadline) {
                deadlines++;
            }
        }
        assertThat(deadlines).isPositive();
    }

    /** Files the least depth of each board that accepted strings reach, and counts the strings. */
    private static long walk(
            Board board, int depth, int radius, MoveAutomaton automaton, int state, Map<Board, Integer> reached) {
        reached.merge(board, depth, Math::min);
        long strings = 1;
        for (Move move : Move.values()) {
            if (depth < radius
                    && board.allows(move)
                    && (MoveAutomaton.allowed(state) >> MoveOrder.number(move) & 1) == 1) {
                strings += walk(
                        board.after(move),
                        depth + 1,
                        radius,
                        automaton,
                        automaton.after(state, MoveOrder.number(move)),
                        reached);
            }
        }
        return strings;
    }
}

package npuzzle.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class LabelsTest {
    @Test
    void numbersSortByValueAndBeforeWordsAndCaseCounts() {
        LabelledBoard board = LabelledBoard.parse("b 10 _/B 9 -1/a 9.5 a");
        assertThat(board.sorted(Goal.STANDARD)).hasToString("-1 9 9.5/10 B a/a b _");
        assertThat(board.sorted(Goal.SPIRAL)).hasToString("-1 9 9.5/b _ 10/a a B");
        assertThat(board.sortedWithBlank()).isEqualTo(board.sorted(Goal.STANDARD));
    }

    @Test
    void aBlankThatIsANumberCanTakeItsPlace() {
        LabelledBoard board = LabelledBoard.parse("1 2 3/4 6 5/7 8 9", "5");
        assertThat(board.sortedWithBlank()).isEqualTo(board.after(Moves.parse("L")));
    }

    @Test
    void boardsThatDifferOnlyInAlikeTilesAreEqual() {
        LabelledBoard board = LabelledBoard.parse("a a/a 0");
        assertThat(board.after(Moves.parse("ULDR"))).isEqualTo(board).hasSameHashCodeAs(board);
    }

    @Test
    void partialGoalsHaveNames() {
        LabelledBoard goal = LabelledBoard.of(Goal.STANDARD.board(new Size(3, 3)));
        assertThat(LooseGoal.firstRow(goal)).isEqualTo(LooseGoal.parse("1 2 3/* * */* * *"));
        assertThat(LooseGoal.fringe(goal)).hasToString("1 2 3/4 * */7 * *");
    }

    @Test
    void eachFaultIsNamed() {
        LabelledBoard start = LabelledBoard.parse("a a/b 0");
        assertThatThrownBy(() -> LabelledBoard.parse("a 0/b 0")).hasMessageContaining("several blanks");
        assertThatThrownBy(() -> LabelledBoard.parse("a b/c d")).hasMessageContaining("no cell holds the blank");
        assertThatThrownBy(() -> LabelledBoard.parse("a */c 0")).hasMessageContaining("cannot be a label");
        assertThatThrownBy(() -> LabelledBoard.parse("a b c/d 0")).hasMessageContaining("differ in length");
        assertThatThrownBy(() -> LabelledBoard.of(start.size(), List.of("a b", "c", "d", "0"), "0"))
                .hasMessageContaining("one word");
        assertThatThrownBy(() -> new LoosePuzzle(start, LooseGoal.parse("A */* *")))
                .hasMessageContaining("'A', which the start lacks");
        assertThatThrownBy(() -> new LoosePuzzle(start, LooseGoal.parse("b b/* *")))
                .hasMessageContaining("'b' more often");
    }

    @Test
    void aRunIsOneMultiTileMove() {
        assertThat(Metric.MULTI.length(Moves.parse("RRDLLLR"))).isEqualTo(4);
        assertThat(Metric.SINGLE.length(Moves.parse("RRDLLLR"))).isEqualTo(7);
    }
}

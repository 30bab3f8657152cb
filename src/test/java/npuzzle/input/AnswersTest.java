package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Metric;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a row or an object says besides its puzzle. */
class AnswersTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,student,Your answer\n7,Ann,UULDR\n",
                "ID\tName\tSolution\tsolution length\n7\tAnn\tUULDR\t5\n",
                "id;name;moves;answer\n7;Ann;UULDR;yes\n",
                "{\"id\":7,\"name\":\"Ann\",\"answer\":\"UULDR\"}\n",
                "{\"class\":[{\"id\":7,\"name\":\"Ann\",\"moves\":\"UULDR\"}]}\n"
            })
    void answersWithoutBoardsAreToThePuzzleBeforeThem(String table) {
        assertThat(graded(table, "283164705", "123804765", "-"))
                .singleElement()
                .isInstanceOfSatisfying(
                        Task.Valid.class,
                        task -> assertThat(List.of(
                                        task.id(),
                                        "" + task.name(),
                                        "" + task.extras().moves(),
                                        "" + task.puzzle().goal()))
                                .containsExactly("7", "Ann", "UULDR", "1 2 3/8 0 4/7 6 5"));
    }

    @Test
    void oneColumnOfAnswersIsATable() {
        assertThat(graded("answer\nR\nL\n", "123456708", "-"))
                .extracting(Task::id)
                .containsExactly("1", "2");
    }

    @Test
    void answersNeedTheirPuzzle() {
        assertThat(graded("id,answer\n7,R\n", "-")).singleElement().isInstanceOf(Task.Invalid.class);
        assertThatThrownBy(() -> graded("id,answer\n7,R\n", "123456788", "-")).hasMessageContaining("repeated: 8");
    }

    @Test
    void aBadBoardKeepsItsAuthor() {
        assertThat(graded("id,name,board,solution\n1,Ann,123456788,R\n2,Bo,123456708,R\n", "-"))
                .extracting(Task::name)
                .containsExactly("Ann", "Bo");
    }

    @Test
    void aRecordKeepsItsMetric() {
        assertThat(Read.of("board,metric\n123456708,multi\n123456708,single\n123456708,euclid\n")
                        .valid())
                .extracting(task -> task.extras().metric())
                .containsExactly(Metric.MULTI, Metric.SINGLE, null);
    }

    private static List<Task> graded(String stdin, String... arguments) {
        ReadOptions options = new ReadOptions(
                null,
                InputFormat.AUTO,
                StandardCharsets.UTF_8,
                ReadOptions.Purpose.ANSWERS,
                CellRules.NUMBERS,
                note -> {});
        List<Task> tasks = new ArrayList<>();
        Answers answers = new Answers(Goals.parse(null, options), tasks::add);
        Sources.read(
                List.of(arguments), new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8)), options, answers);
        answers.finish();
        return tasks;
    }
}

package npuzzle.output;

/** Takes text as it is made, so that no long result has to be held whole. */
public interface Sink {
    void print(String text);

    /** Prints lines of prose, which a screen breaks between words. */
    void say(String text);

    /** Runs code that prints. A signal that ends the program does not cut what it prints in two. */
    void printWhole(Runnable printing);
}

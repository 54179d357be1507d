// Step 1: the queue.
#include "solver/textbook/queue.hpp"
#include "solver/textbook/program.hpp"

using namespace teeko::textbook;

int main(int count, char** words) { return run(count, words, solve_by_queue<PairNumbering>); }

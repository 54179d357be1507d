// Step 2: the same queue, with the perfect hash and symmetry.
#include "solver/textbook/perfect_hash.hpp"
#include "solver/textbook/program.hpp"
#include "solver/textbook/queue.hpp"

using namespace teeko::textbook;

int main(int count, char** words) { return run(count, words, solve_by_queue<PerfectHash>); }

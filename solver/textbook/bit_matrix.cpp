// Step 3: the bit matrix.
#include "solver/textbook/bit_matrix.hpp"
#include "solver/textbook/program.hpp"

using namespace teeko::textbook;

int main(int count, char** words) { return run(count, words, solve_by_bit_matrix); }

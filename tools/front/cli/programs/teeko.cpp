#include "tools/front/cli/program.hpp"

int main(int count, char** words) { return teeko::run_program({words + 1, words + count}); }

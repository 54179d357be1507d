#include "tools/front/cli/companion.hpp"
#include "tools/front/cli/program.hpp"

int main(int count, char** words) {
  teeko::set_program_name(words[0]);
  return teeko::run_program({words + 1, words + count});
}

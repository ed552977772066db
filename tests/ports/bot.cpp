// A bot for systems that have no Python. It likes the placements that leave the fewest rows. With
// an argument, it does not quit at the end of its input.

#include <chrono>
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** /*argv*/) {
  for (std::string line; std::getline(std::cin, line);) {
    std::string values;
    for (auto at = line.find("cleared"); at != std::string::npos; at = line.find("cleared", at + 1))
      values += (values.empty() ? "-" : ",-") + std::to_string(line.find(']', at) - at);
    std::cout << R"({"values":[)" << values << "]}\n" << std::flush;
  }
  if (argc > 1) std::this_thread::sleep_for(std::chrono::hours(1));
}

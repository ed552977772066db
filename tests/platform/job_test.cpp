#include "platform/job.hpp"

#include <doctest/doctest.h>

#include "platform/stop.hpp"

namespace yokotame::test {
namespace {

struct Parcel {
  int number = 0;
  std::string text{};
  std::vector<std::optional<std::string>> list{};
  std::map<std::int64_t, char> table{};
  std::variant<int, std::filesystem::path> either{};
  std::optional<std::vector<int>> maybe{};

  void members(auto visit) { visit(number, text, list, table, either, maybe); }
  bool operator==(const Parcel&) const = default;
};

void count_up(const int& last, const Reply<int>& reply) {
  for (int number = 1; number <= last; ++number) reply(number);
  if (last < 0) throw std::invalid_argument("cannot count down");
}

void never_end(const int& first, const Reply<int>& reply) {
  reply(first);
  while (true) throw_if_stopped();
}

Time much_later() {
  return steady_time() + std::chrono::hours(1);
}

TEST_CASE("a value comes back from its bytes as it was") {
  const Parcel parcel = {
      7,       "横タメ", {"a", std::nullopt}, {{3, 'x'}, {-1, 'y'}}, std::filesystem::path("a/b"),
      {{1, 2}}};
  CHECK(unpack<Parcel>(pack(parcel)) == parcel);
  CHECK(unpack<Parcel>(pack(Parcel{})) == Parcel{});
}

TEST_CASE("a job's answers come in order, and then it has ended") {
  Job<int> job;
  job.start<count_up>(3);
  for (const int expected : {1, 2, 3}) CHECK(job.take(much_later()) == expected);
  CHECK(job.running());
  CHECK_FALSE(job.take(much_later()));
  CHECK_FALSE(job.running());
}

TEST_CASE("an exception in a job reaches its owner, and the next job runs") {
  Job<int> job;
  job.start<count_up>(-1);
  CHECK_THROWS_WITH_AS(job.take(much_later()), "cannot count down", JobError);
  job.start<count_up>(1);
  CHECK(job.take(much_later()) == 1);
}

TEST_CASE("work that would never end is stopped by the next job, and by its owner's end") {
  Job<int> job;
  for (int round = 0; round < 20; ++round) {
    job.start<never_end>(-1);
    job.start<never_end>(round);
    CHECK(job.take(much_later()) == round);
  }
}

}  // namespace
}  // namespace yokotame::test

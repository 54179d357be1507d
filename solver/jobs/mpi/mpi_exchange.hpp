#pragma once

#include "solver/kernel/exchange.hpp"

namespace teeko {

/// The exchange between the ranks of MPI_COMM_WORLD. It starts MPI, and only the thread that made
/// it may use it. MPI's own handler ends the job on any fault of a call.
class MpiExchange : public Exchange {
 public:
  MpiExchange();

  /// Ends MPI. A rank that failed must end the whole job, since the others would wait for it.
  static void finish(int exit_status);

  std::size_t process() const override { return rank_; }
  std::size_t process_count() const override { return ranks_; }
  std::size_t processes_on_this_machine() const override { return ranks_here_; }

  void for_each_band(const BitMatrix& matrix,
                     const std::function<void(const Band&)>& visit) override;
  void for_each_log_band(std::size_t bands, const LogPart& own_part,
                         const LogVisit& visit) override;
  void take_greatest(std::span<std::int16_t> numbers) override;
  void collect(const std::vector<std::string>& blocks, const ByteSink& sink) override;
  void require_agreement(const std::string& terms) override;

 private:
  /// The bands that `rank` works on in one round.
  StripRange bands_in_round(std::size_t rank, std::size_t strips, std::size_t skipped,
                            std::size_t most) const;
  std::size_t most_threads();
  void exchange_round(const BitMatrix& matrix, std::size_t skipped, std::size_t most);

  std::size_t rank_ = 0;
  std::size_t ranks_ = 1;
  std::size_t ranks_here_ = 1;
  std::vector<Line> sent_;
  std::vector<Line> received_;  ///< by strip, then band
};

}  // namespace teeko

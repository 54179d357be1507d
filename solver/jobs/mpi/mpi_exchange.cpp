#include "solver/jobs/mpi/mpi_exchange.hpp"

#include <mpi.h>

#include <algorithm>
#include <numeric>

#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

/// A round of the all-to-all moves about this much to each rank, so that the buffers stay small
/// beside the matrix.
constexpr std::size_t kRoundBytes = 4 << 20;

/// MPI counts are 32-bit. Crossings are counted whole, which is good for 8 TB a round, and longer
/// arrays of numbers go in pieces.
constexpr std::size_t kMostNumbersAtOnce = 1 << 22;

std::size_t size_of(MPI_Comm communicator) {
  int size = 0;
  MPI_Comm_size(communicator, &size);
  return size;
}

std::vector<int> offsets_of(const std::vector<int>& counts) {
  std::vector<int> offsets(counts.size());
  std::exclusive_scan(counts.begin(), counts.end(), offsets.begin(), 0);
  return offsets;
}

/// Changes whenever the messages between ranks do.
constexpr std::int16_t kProtocol = 5;

std::string text_of_rank(int rank, std::string text) {
  std::uint64_t size = text.size();
  MPI_Bcast(&size, 1, MPI_UINT64_T, rank, MPI_COMM_WORLD);
  text.resize(size);
  MPI_Bcast(text.data(), static_cast<int>(size), MPI_CHAR, rank, MPI_COMM_WORLD);
  return text;
}

std::string receive_from(int rank) {
  MPI_Status status;
  MPI_Probe(rank, 0, MPI_COMM_WORLD, &status);
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  std::string bytes(size, '\0');
  MPI_Recv(bytes.data(), size, MPI_BYTE, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return bytes;
}

}  // namespace

MpiExchange::MpiExchange() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  rank_ = rank;
  ranks_ = size_of(MPI_COMM_WORLD);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  ranks_here_ = size_of(machine);
  MPI_Comm_free(&machine);
}

void MpiExchange::finish(int exit_status) {
  if (exit_status != 0) MPI_Abort(MPI_COMM_WORLD, exit_status);
  MPI_Finalize();
}

StripRange MpiExchange::bands_in_round(std::size_t rank, std::size_t strips, std::size_t skipped,
                                       std::size_t most) const {
  const StripRange owned = strips_of(rank, strips);
  return {std::min(owned.first + skipped, owned.last),
          std::min(owned.first + skipped + most, owned.last)};
}

void MpiExchange::exchange_round(const BitMatrix& matrix, std::size_t skipped, std::size_t most) {
  const std::size_t strips = matrix.shape().strips;
  const StripRange owned = strips_of(rank_, strips);
  const std::size_t side = matrix.shape().side;
  const std::size_t own_bands = bands_in_round(rank_, strips, skipped, most).count();
  std::vector<int> send_counts(ranks_);
  std::vector<int> receive_counts(ranks_);
  sent_.clear();
  for (std::size_t rank = 0; rank < ranks_; ++rank) {
    const StripRange bands = bands_in_round(rank, strips, skipped, most);
    send_counts[rank] = static_cast<int>(owned.count() * bands.count());
    receive_counts[rank] = static_cast<int>(strips_of(rank, strips).count() * own_bands);
    for (std::size_t strip = owned.first; strip < owned.last; ++strip) {
      for (std::size_t band = bands.first; band < bands.last; ++band)
        sent_.insert(sent_.end(), matrix.crossing(band, strip), matrix.crossing(band + 1, strip));
    }
  }
  received_.resize(std::max(received_.size(), strips * own_bands * side));

  MPI_Datatype crossing = MPI_DATATYPE_NULL;
  MPI_Type_contiguous(static_cast<int>(side * sizeof(Line)), MPI_BYTE, &crossing);
  MPI_Type_commit(&crossing);
  MPI_Alltoallv(sent_.data(), send_counts.data(), offsets_of(send_counts).data(), crossing,
                received_.data(), receive_counts.data(), offsets_of(receive_counts).data(),
                crossing, MPI_COMM_WORLD);
  MPI_Type_free(&crossing);
}

std::size_t MpiExchange::most_threads() {
  auto threads = static_cast<std::int16_t>(thread_count());
  take_greatest({&threads, 1});
  return threads;
}

void MpiExchange::for_each_band(const BitMatrix& matrix,
                                const std::function<void(const Band&)>& visit) {
  const std::size_t strips = matrix.shape().strips;
  const std::size_t side = matrix.shape().side;
  const std::size_t most = std::max(most_threads(), kRoundBytes / (strips * side * sizeof(Line)));
  for (std::size_t skipped = 0; skipped < (strips + ranks_ - 1) / ranks_; skipped += most) {
    exchange_round(matrix, skipped, most);
    const StripRange bands = bands_in_round(rank_, strips, skipped, most);
    parallel_for(bands.count(), [&](std::size_t i) {
      Band band{bands.first + i, std::vector<const Line*>(strips)};
      for (std::size_t strip = 0; strip < strips; ++strip)
        band.by_strip[strip] = &received_[(strip * bands.count() + i) * side];
      visit(band);
    });
  }
}

// A message for each band, since the parts of a round together could pass what MPI can count.
void MpiExchange::for_each_log_band(std::size_t bands, const LogPart& own_part,
                                    const LogVisit& visit) {
  const std::size_t most = most_threads();
  for (std::size_t skipped = 0; skipped < (bands + ranks_ - 1) / ranks_; skipped += most) {
    std::vector<std::pair<int, std::size_t>> wanted;  // by which rank, and which band
    for (std::size_t rank = 0; rank < ranks_; ++rank) {
      const StripRange theirs = bands_in_round(rank, bands, skipped, most);
      for (std::size_t band = theirs.first; band < theirs.last; ++band)
        wanted.emplace_back(rank, band);
    }
    std::vector<std::string> parts(wanted.size());
    parallel_for(parts.size(), [&](std::size_t i) { own_part(wanted[i].second, parts[i]); });
    std::vector<MPI_Request> sends(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
      MPI_Isend(parts[i].data(), static_cast<int>(parts[i].size()), MPI_BYTE, wanted[i].first, 0,
                MPI_COMM_WORLD, &sends[i]);
    }
    const StripRange mine = bands_in_round(rank_, bands, skipped, most);
    std::vector<std::string> wholes(mine.count());
    for (std::string& whole : wholes) {
      for (int rank = 0; rank < static_cast<int>(ranks_); ++rank) whole += receive_from(rank);
    }
    MPI_Waitall(static_cast<int>(sends.size()), sends.data(), MPI_STATUSES_IGNORE);
    parallel_for(wholes.size(), [&](std::size_t i) { visit(mine.first + i, wholes[i]); });
  }
}

void MpiExchange::take_greatest(std::span<std::int16_t> numbers) {
  while (!numbers.empty()) {
    const std::size_t count = std::min(numbers.size(), kMostNumbersAtOnce);
    MPI_Allreduce(MPI_IN_PLACE, numbers.data(), static_cast<int>(count), MPI_INT16_T, MPI_MAX,
                  MPI_COMM_WORLD);
    numbers = numbers.subspan(count);
  }
}

void MpiExchange::require_agreement(const std::string& terms) {
  // Release 1.0 has no such step. Its first message has this form, and is never negative.
  for (const int sign : {-1, 1}) {
    auto protocol = static_cast<std::int16_t>(sign * kProtocol);
    take_greatest({&protocol, 1});
    if (protocol != sign * kProtocol) refuse("the ranks run different versions of teeko");
  }
  const std::string leaders = text_of_rank(0, terms);
  int dissenter = terms == leaders ? 0 : static_cast<int>(rank_);
  MPI_Allreduce(MPI_IN_PLACE, &dissenter, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
  if (dissenter == 0) return;

  const std::string dissent = text_of_rank(dissenter, terms);
  const auto ours = split(leaders, "\n");
  const auto theirs = split(dissent, "\n");
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  refuse("all ranks must have the same job, but rank 0 has {} and rank {} has {}",
         our == ours.end() ? "no more" : *our, dissenter,
         their == theirs.end() ? "no more" : *their);
}

// A block at a time, each rank ending with an empty one, so that rank 0 never holds the whole
// table. The sends wait for their turn; otherwise they would all pile up there.
void MpiExchange::collect(const std::vector<std::string>& blocks, const ByteSink& sink) {
  if (rank_ != 0) {
    for (const std::string& block : blocks)
      MPI_Ssend(block.data(), static_cast<int>(block.size()), MPI_BYTE, 0, 0, MPI_COMM_WORLD);
    MPI_Ssend(nullptr, 0, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
    return;
  }
  Exchange::collect(blocks, sink);
  for (int rank = 1; rank < static_cast<int>(ranks_);) {
    const std::string block = receive_from(rank);
    if (block.empty()) {
      ++rank;
    } else {
      sink(block);
    }
  }
}

}  // namespace teeko

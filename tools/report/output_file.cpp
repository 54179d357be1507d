#include "tools/report/output_file.hpp"

#include <algorithm>

#include "core/platform/atomic_file.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

struct WrittenFormat {
  std::string_view extension;
  std::string_view name;
  std::string_view also_fits;  ///< other extensions that it lives up to
};

constexpr WrittenFormat kWrittenFormats[]{{"svg", "SVG", "txt xml htm html"},
                                          {"csv", "CSV", "txt"},
                                          {"json", "JSON", "txt"},
                                          {"jsonl", "JSON Lines", "txt ndjson"},
                                          {"npy", "a NumPy array", ""},
                                          {"pgn", "game records", "txt"},
                                          {"proof", "a certificate", "txt"}};

/// Pictures, documents, data and archives that somebody might hope for.
constexpr std::string_view kOtherExtensions =
    "ai avif bmp emf eps gif heic ico jpeg jpg jxl pdf png ps psd svgz tif tiff webp wmf "
    "doc docx htm html ods odt pptx rtf tex txt xls xlsx "
    "arrow db feather h5 hdf5 mat ndjson npz parquet pickle pkl pt py sqlite toml tsv xml yaml yml "
    "7z bz2 gz tar tgz xz zip zst";

void check_name(const std::filesystem::path& path, std::string_view format,
                std::string_view writer) {
  const std::string extension = lower(trim(path.extension().string(), "."));
  const auto is_among = [&](std::string_view extensions) {
    return std::ranges::count(split(extensions), extension) > 0;
  };
  auto written = std::ranges::find(kWrittenFormats, format, &WrittenFormat::extension);
  if (written == std::end(kWrittenFormats)) throw std::logic_error("an unknown format is written");
  if (extension == format || is_among(written->also_fits)) return;
  if (!is_among(kOtherExtensions) &&
      std::ranges::count(kWrittenFormats, extension, &WrittenFormat::extension) == 0)
    return;
  refuse("{} writes {}, but the name {} promises a .{} file; end it in .{}", writer, written->name,
         excerpt(path.filename().string()), extension, format);
}

}  // namespace

void check_output(const std::filesystem::path& path, std::string_view format,
                  std::string_view writer) {
  if (path.empty()) refuse("{} needs the name of a file", writer);
  check_name(path, format, writer);
  // The reader of a pipe would take a trial for the end.
  if (std::error_code absent; !std::filesystem::is_fifo(path, absent)) const AtomicFile trial(path);
}

void check_output_folder(const std::filesystem::path& folder) {
  if (std::error_code fault; !std::filesystem::create_directories(folder, fault) && fault)
    throw std::system_error(fault, "cannot make the folder " + printable(folder.string()));
  const AtomicFile trial(folder / "a new file");
}

}  // namespace teeko

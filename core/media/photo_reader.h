#pragma once

#include "core/media/decoder_process.h"

#include <memory>

namespace semblance {

/// Call first in main(), with argv[0], to have every PhotoReader decode in processes of its own.
/// In those processes it does not return.
void decodeInOwnProcesses(std::string_view programName);

/// Reads many photos on all cores.
class PhotoReader {
public:
    /// Fills in an outcome for each file, advancing the job by one each. Only if it throws are any
    /// left as ReadAlone.
    void read(std::span<const std::filesystem::path> files, std::span<ReadOutcome> outcomes,
              Job& job);

    /// Ends the other processes that wait for a file.
    void keepOneDecoder();

private:
    ReadOutcome readAlongside(const std::filesystem::path& file, const Job& job);

    std::mutex mutex_;
    std::vector<std::unique_ptr<DecoderProcess>> idle_;
};

} // namespace semblance

// The input is a pcap or pcapng file, which arrives in small pieces.
#include "core/capture/frame_reader.h"
#include "tests/fuzz/pipeline.h"

using namespace flowsieve::capture;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    std::string_view rest(data, size);
    const auto supply = [&](std::span<char> buffer) {
        const std::size_t count = rest.copy(buffer.data(), std::min(buffer.size(), size / 3 + 1));
        rest.remove_prefix(count);
        return count;
    };
    Glossary glossary;
    FrameReader reader("input", supply, glossary);
    for (auto frames = reader.next(); !frames.empty(); frames = reader.next())
        makeRowsOf(frames, glossary);
    reader.faults();
    return 0;
}

// The input is a link type and one frame, in memory of exactly its size, so that no read past it goes unseen.
#include "tests/fuzz/pipeline.h"

using namespace flowsieve::capture;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const Bytes input({data, size});
    Glossary glossary;
    glossary.files.intern("input");
    glossary.capturePoints.intern("0");
    const Frame frame{.bytes = input.from(3),
                      .wireLength = std::uint32_t(input.from(3).size() + input.u8(2)),
                      .link = LinkType(input.u16(0))};
    makeRowsOf(std::array{frame, frame}, glossary);
    return 0;
}

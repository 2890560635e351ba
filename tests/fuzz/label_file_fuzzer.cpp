// The input is a label file.
#include "core/base/error.h"
#include "core/ingest/frame_labels.h"
#include "tests/fuzz/input_file.h"

using namespace flowsieve;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const InputFile file(data, size);
    try {
        capture::Glossary glossary;
        FrameLabels labels(file.path(), {}, glossary, Task());
        for (int frame = 0; frame < 20; ++frame) {
            capture::Packet packet{.content = capture::Content::Ip};
            labels.mark(packet);
        }
        labels.misfit();
        return 0;
    } catch (const Error&) {
        return 0;
    }
}

// Takes compression and archives off a file: gzip, xz, zstd, bzip2, zip and tar, told by their content.
#pragma once

#include "core/ingest/byte_stream.h"

#include <functional>

namespace flowsieve {

/// Calls `visit` with the plain bytes of the file, or of each member of an archive, named "archive/member".
/// Reading them throws Error if they are cut off or corrupt, or expand past the limit.
void unpack(FileStream& file, const std::function<void(ByteStream&)>& visit);

} // namespace flowsieve

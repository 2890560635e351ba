// Packet records, and flows of one direction, have a row for each side of a conversation.
#pragma once

#include "core/table/table.h"

#include <unordered_map>

namespace flowsieve {

struct Exchanges
{
    Rows requests;                         ///< All rows that are no reply.
    std::unordered_map<Row, Rows> replies; ///< By the request that they answer.
};

/// A reply has the addresses and ports of a request the other way round, and is within a minute of it.
/// Requests go to the lower port, or else come first. Without times or addresses there are no replies.
Exchanges exchangesAmong(const Table& flows, std::span<const Row> rows);

} // namespace flowsieve

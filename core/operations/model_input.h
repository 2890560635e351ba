// Gives a model the kind of input that it was trained on, or says how to get it.
#pragma once

#include "core/ingest/import_summary.h"
#include "core/ingest/source.h"
#include "core/model/model.h"

namespace flowsieve {

/// `source`, read with the model's roles and, if it holds captures, with the model's kind of rows and
/// timeouts.
Source sourceFor(const Model& model, Source source);

/// Throws Error, with what to do, if one of the two was made from a capture and the other does not fit it.
void requireSameKind(const Model& model, const Table& table);

/// What makes rows that have the model's columns mean something else than those that it was trained on.
QStringList cautionsFor(const Model& model, const ImportSummary& input);

} // namespace flowsieve

// Small logs for the ingest tests, and short ways to read them and look at the result.
#pragma once

#include "core/ingest/log_reader.h"

namespace flowsieve::test {

Import importOf(const Source& source);

/// Reads `content` as the file log.csv.
Import importOfText(const QByteArray& content, Source source = {});

/// The message that reading ends with; empty if it succeeds.
QString refusalOf(const Source& source);
QString refusalOfText(const QByteArray& content, const Source& source = {});

/// NetFlow rows whose IN_BYTES count from 0. Every fourth is benign, and the others are DoS or Scan.
QByteArray countingLog(int rows);

/// The cells of a column, joined by bars.
QString cellsOf(const Import& import, const QString& column);
QString classesOf(const Import& import);

/// "name:role", and ":meaning" if there is one, for each column, joined by blanks.
QString rolesOf(const Import& import);

/// The first lines at which something of this kind was found, joined by blanks.
QString linesOf(const Import& import, Finding::Kind kind);

} // namespace flowsieve::test

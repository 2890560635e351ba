// The operation behind "Save a report" and `flowsieve-cli report`.
#pragma once

#include "core/workspace/workspace.h"

namespace flowsieve {

struct ReportRequest
{
    QString workspace;
    RunId run{};
    std::size_t detector = 0; ///< Whose flags the summary and the incidents are of.
    QString output;
};

/// PDF for a name that ends in .pdf, and otherwise HTML.
bool isPdfName(const QString& path);

/// Writes the file whole or not at all. PDF needs a QGuiApplication, but any thread will do.
void writeReport(const ReportRequest& request, Task& task);

} // namespace flowsieve

// Sets a report on A4 pages.
#pragma once

#include "core/base/task.h"
#include "ui/report/content.h"

namespace flowsieve::report {

/// Needs a QGuiApplication for its fonts, but may run on any thread.
QByteArray pdfOf(const Content& content, const Task& task);

} // namespace flowsieve::report

// A mistake in a filter, and where in its text it is.
#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"

namespace flowsieve {

class FilterError : public Error
{
public:
    FilterError(const QString& reason, qsizetype position, qsizetype length)
        : Error(Tr::tr("In the filter, at character %1: %2").arg(QString::number(position + 1), reason))
        , m_reason(reason)
        , m_position(position)
        , m_length(length)
    {}

    /// The message without the place, for a filter bar that marks the place itself. It is plain text.
    const QString& reason() const { return m_reason; }

    qsizetype position() const { return m_position; } ///< From 0.
    qsizetype length() const { return m_length; }     ///< 0 where something is missing at the end.

private:
    QString m_reason;
    qsizetype m_position;
    qsizetype m_length;
};

} // namespace flowsieve

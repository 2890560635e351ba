#include "core/base/error.h"

#include "core/base/tr.h"

#include <new>
#include <system_error>

namespace flowsieve {

Error::Error(const QString& message)
    : std::runtime_error(message.toStdString())
{}

Error::Error(const Place& place, const QString& message)
    : Error(place.line > 0 ? Tr::tr("%1, line %2: %3").arg(place.file, QString::number(place.line), message)
                           : Tr::tr("%1: %2").arg(place.file, message))
{}

QString describe(const std::exception& failure)
{
    // That is how a thread fails to start when there is no room for its stack.
    const auto* system = dynamic_cast<const std::system_error*>(&failure);
    if (dynamic_cast<const std::bad_alloc*>(&failure)
        || (system && system->code() == std::errc::resource_unavailable_try_again))
        return Tr::tr("There is not enough memory. Close other programs, or use fewer rows.");
    return QString::fromUtf8(failure.what());
}

} // namespace flowsieve

#include "report/pdf/pdf_module.h"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>

#include <memory>

namespace {

cairo_status_t append(void* text, const unsigned char* bytes, unsigned size) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

bool chutes_svg_to_pdf(std::string& text) {
  constexpr double kPointsAnInch = 72;
  GError* error = nullptr;
  const std::unique_ptr<RsvgHandle, void (*)(void*)> picture(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(text.data()), text.size(), &error),
      g_object_unref);
  text.clear();
  RsvgRectangle in_points{0, 0, 1, 1};
  if (picture) {
    rsvg_handle_set_dpi(picture.get(), kPointsAnInch);
    rsvg_handle_get_intrinsic_size_in_pixels(picture.get(), &in_points.width, &in_points.height);
  }
  cairo_surface_t* const page =
      cairo_pdf_surface_create_for_stream(append, &text, in_points.width, in_points.height);
  // Cairo would write the time, and the same input must give the same bytes.
  cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_t* const pen = cairo_create(page);
  if (picture) rsvg_handle_render_document(picture.get(), pen, &in_points, &error);
  cairo_destroy(pen);
  cairo_surface_finish(page);
  const cairo_status_t status = cairo_surface_status(page);
  cairo_surface_destroy(page);
  if (error == nullptr && status == CAIRO_STATUS_SUCCESS) return true;
  text = error != nullptr ? error->message : cairo_status_to_string(status);
  g_clear_error(&error);
  return false;
}

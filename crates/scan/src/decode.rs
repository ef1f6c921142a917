//! From a file's bytes to pixels.

use std::io::Cursor;

use super::Obstacle;
use super::picture::{Picture, WORKING_PIXELS};

/// The largest file that is read, in bytes.
pub const MOST_BYTES: usize = 128 << 20;
/// How much of a file's start tells whether it is a picture.
pub const SIGNATURE_BYTES: usize = 12;
/// The most pixels of a JPEG, which is reduced as it is decoded. Phones make up to 200 million.
const MOST_JPEG_PIXELS: usize = 256_000_000;
/// The most pixels of the other formats, which are decoded whole.
const MOST_PIXELS: usize = 64_000_000;

enum Kind {
    Jpeg,
    Png,
    WebP,
    Gif,
    /// HEIC, AVIF, TIFF or JPEG XL.
    Unsupported,
}

fn kind(bytes: &[u8]) -> Option<Kind> {
    let has = |at: usize, text: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(text));
    Some(match () {
        () if has(0, b"\xff\xd8\xff") => Kind::Jpeg,
        () if has(0, b"\x89PNG") => Kind::Png,
        () if has(0, b"RIFF") && has(8, b"WEBP") => Kind::WebP,
        () if has(0, b"GIF87a") || has(0, b"GIF89a") => Kind::Gif,
        () if has(0, b"\0\0") && (has(4, b"ftyp") || has(4, b"JXL ")) => Kind::Unsupported,
        () if has(0, b"II*\0") || has(0, b"MM\0*") => Kind::Unsupported,
        () => return None,
    })
}

/// Whether a file that starts with these bytes is a picture, even of a kind not read here.
pub fn is_picture(start: &[u8]) -> bool {
    kind(start).is_some()
}

/// EXIF's orientation is passed over: it may be wrong, and the digits show which way is up.
pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Obstacle> {
    match kind(bytes) {
        None | Some(Kind::Unsupported) => Err(Obstacle::UnknownFormat),
        _ if bytes.len() > MOST_BYTES => Err(Obstacle::FileTooLarge { limit: MOST_BYTES }),
        Some(Kind::Jpeg) => jpeg(bytes),
        Some(Kind::Png) => png(bytes),
        Some(Kind::WebP) => webp(bytes),
        Some(Kind::Gif) => gif(bytes),
    }
}

fn damaged<Cause>(_: Cause) -> Obstacle {
    Obstacle::Damaged
}

fn within(limit: usize, width: u32, height: u32) -> Result<(usize, usize), Obstacle> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Obstacle::Damaged),
        pixels if pixels > limit as u64 => Err(Obstacle::TooManyPixels { limit }),
        _ => Ok((width as usize, height as usize)),
    }
}

fn picture(size: (usize, usize), samples: &[u8]) -> Result<Picture, Obstacle> {
    match samples.len().checked_div(size.0 * size.1) {
        Some(channels @ 1..=4) => Ok(Picture::from_samples(size, channels, samples)),
        _ => Err(Obstacle::Damaged),
    }
}

fn jpeg(bytes: &[u8]) -> Result<Picture, Obstacle> {
    use jpeg_decoder::{CodingProcess, Decoder, PixelFormat};
    let mut decoder = Decoder::new(bytes);
    decoder.read_info().map_err(damaged)?;
    let info = decoder.info().ok_or(Obstacle::Damaged)?;
    if info.coding_process == CodingProcess::Lossless {
        return Err(Obstacle::UnknownFormat);
    }
    let (width, height) = within(MOST_JPEG_PIXELS, info.width.into(), info.height.into())?;
    // Each block of 8×8 takes two bits at least. A shorter file would be padded out, slowly.
    if bytes.len() < width * height / 512 {
        return Err(Obstacle::Damaged);
    }
    let fits = |&factor: &u16| width * height <= WORKING_PIXELS * usize::from(factor * factor);
    let factor = [1, 2, 4].into_iter().find(fits).unwrap_or(8);
    let (width, height) = decoder
        .scale(info.width.div_ceil(factor), info.height.div_ceil(factor))
        .map_err(damaged)?;
    let mut samples = decoder.decode().map_err(damaged)?;
    if info.pixel_format == PixelFormat::CMYK32 {
        let light = |ink: u8, black: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
        let rgb = |&[c, m, y, black]: &[u8; 4]| [c, m, y].map(|ink| light(ink, black));
        samples = samples.as_chunks().0.iter().flat_map(rgb).collect();
    }
    picture((width.into(), height.into()), &samples)
}

fn png(bytes: &[u8]) -> Result<Picture, Obstacle> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let size = within(MOST_PIXELS, header.width, header.height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Obstacle::Damaged)?];
    reader.next_frame(&mut samples).map_err(damaged)?;
    picture(size, &samples)
}

fn webp(bytes: &[u8]) -> Result<Picture, Obstacle> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let size = within(MOST_PIXELS, width, height)?;
    let mut samples = vec![0; decoder.output_buffer_size().ok_or(Obstacle::Damaged)?];
    decoder.read_image(&mut samples).map_err(damaged)?;
    picture(size, &samples)
}

/// The first frame.
fn gif(bytes: &[u8]) -> Result<Picture, Obstacle> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let frame = decoder.next_frame_info().map_err(damaged)?.ok_or(Obstacle::Damaged)?;
    let size = within(MOST_PIXELS, frame.width.into(), frame.height.into())?;
    let mut samples = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut samples).map_err(damaged)?;
    picture(size, &samples)
}

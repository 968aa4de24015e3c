//! `Math` functions that give the same bits on every platform. QuickJS's own call the system's C library.
#![expect(unsafe_code, reason = "raw QuickJS functions cost no more to call than the built-ins they replace")]

use std::ffi::{CStr, c_int};

use rquickjs::{Ctx, Object, Value, qjs};

macro_rules! unary {
    ($($name:literal => $function:ident),*) => {
        [$(($name, {
            unsafe extern "C" fn call(x: f64) -> f64 {
                libm::$function(x)
            }
            call as unsafe extern "C" fn(f64) -> f64
        })),*]
    };
}

unsafe extern "C" fn atan2(y: f64, x: f64) -> f64 {
    libm::atan2(y, x)
}

unsafe extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    // Here JavaScript differs from C.
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { libm::pow(base, exponent) }
}

unsafe extern "C" fn hypot(
    context: *mut qjs::JSContext,
    _this: qjs::JSValue,
    count: c_int,
    arguments: *mut qjs::JSValue,
) -> qjs::JSValue {
    // SAFETY: QuickJS passes `count` values, at an address that is never null.
    if let &[a, b] = unsafe { std::slice::from_raw_parts(arguments, count as usize) }
        && let (Some(a), Some(b)) = (as_float(a), as_float(b))
    {
        return qjs::JS_NewFloat64(length(&[a, b]));
    }
    let mut few = [0.0; 4];
    let mut many = Vec::new();
    let sides = few.get_mut(..count as usize).unwrap_or_else(|| {
        many.resize(count as usize, 0.0);
        &mut many
    });
    for (index, side) in sides.iter_mut().enumerate() {
        // SAFETY: QuickJS passes its context and `count` values.
        if unsafe { qjs::JS_ToFloat64(context, side, *arguments.add(index)) } < 0 {
            return qjs::JS_EXCEPTION;
        }
    }
    qjs::JS_NewFloat64(length(sides))
}

fn as_float(value: qjs::JSValue) -> Option<f64> {
    // SAFETY: a value with this tag holds a number.
    unsafe { qjs::JS_TAG_IS_FLOAT64(qjs::JS_VALUE_GET_TAG(value)).then(|| qjs::JS_VALUE_GET_FLOAT64(value)) }
}

/// A scaled and compensated sum of squares, which rounds as V8 does.
#[inline(always)]
fn length(sides: &[f64]) -> f64 {
    let longest = sides.iter().fold(0.0, |longest: f64, side| longest.max(side.abs()));
    if longest.is_infinite() || sides.iter().all(|&side| side == 0.0) {
        return longest;
    }
    if let [a, b] = *sides {
        // The usual call. One term is exactly 1, and two terms need no compensation.
        let ratio = (if a.abs() == longest { b } else { a }) / longest;
        return (1.0 + ratio * ratio).sqrt() * longest;
    }
    let mut sum = 0.0;
    let mut error = 0.0;
    for side in sides {
        let term = (side / longest) * (side / longest) - error;
        error = ((sum + term) - sum) - term;
        sum += term;
    }
    sum.sqrt() * longest
}

pub fn install(context: &Ctx<'_>) -> rquickjs::Result<()> {
    let math: Object<'_> = context.globals().get("Math")?;
    let replace = |name: &CStr, length: c_int, kind: qjs::JSCFunctionEnum, function: qjs::JSCFunctionType| {
        // SAFETY: `kind` names the member of the union that each caller below sets, and the new value is ours.
        let value = unsafe {
            let raw =
                qjs::JS_NewCFunction2(context.as_raw().as_ptr(), function.generic, name.as_ptr(), length, kind, 0);
            Value::from_raw(context.clone(), raw)
        };
        math.set(&*name.to_string_lossy(), value)
    };
    for (name, function) in unary!(
        c"sin" => sin, c"cos" => cos, c"tan" => tan, c"asin" => asin, c"acos" => acos, c"atan" => atan,
        c"sinh" => sinh, c"cosh" => cosh, c"tanh" => tanh, c"asinh" => asinh, c"acosh" => acosh, c"atanh" => atanh,
        c"exp" => exp, c"expm1" => expm1, c"log" => log, c"log1p" => log1p, c"log2" => log2, c"log10" => log10,
        c"cbrt" => cbrt
    ) {
        replace(name, 1, qjs::JSCFunctionEnum_JS_CFUNC_f_f, qjs::JSCFunctionType { f_f: Some(function) })?;
    }
    replace(c"atan2", 2, qjs::JSCFunctionEnum_JS_CFUNC_f_f_f, qjs::JSCFunctionType { f_f_f: Some(atan2) })?;
    replace(c"pow", 2, qjs::JSCFunctionEnum_JS_CFUNC_f_f_f, qjs::JSCFunctionType { f_f_f: Some(pow) })?;
    replace(c"hypot", 2, qjs::JSCFunctionEnum_JS_CFUNC_generic, qjs::JSCFunctionType { generic: Some(hypot) })
}

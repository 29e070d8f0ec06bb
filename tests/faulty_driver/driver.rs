//! A Vulkan driver that passes every call on to Mesa's software driver, and fails when it is told to. The tests of
//! devices build it. They talk to it through files in the folder that `FAULTS` names:
//!
//! - `lose-in-FUNCTION` makes the next call of that function lose the device. The driver removes the file.
//! - While `no-device` exists, no device can be opened. The driver writes `opened` when one is.
//! - While `no-shaders` exists, no pipeline can be made.
//! - While `hold` exists, each wait for vsync writes `waiting`, and lasts until that file is removed.
//! - While `discrete` exists, the adapter claims to be a discrete graphics card.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::transmute;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;
use std::{env, fs, thread};

const INITIALIZATION_FAILED: i32 = -3;
const DEVICE_LOST: i32 = -4;
const DISCRETE_GPU: u32 = 2;
const RTLD_NOW: c_int = 2;

static IS_LOST: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
}

fn file(name: &str) -> PathBuf {
    Path::new(&env::var_os("FAULTS").unwrap()).join(name)
}

fn is_lost_in(function: &str) -> bool {
    if fs::remove_file(file(&format!("lose-in-{function}"))).is_ok() {
        IS_LOST.store(true, SeqCst);
    }
    IS_LOST.load(SeqCst)
}

fn wait_for_vsync() {
    if file("hold").exists() {
        fs::write(file("waiting"), "").unwrap();
        while file("waiting").exists() {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

/// Defines `replacement`, which gives the function to use in place of the real one of some name. Each body calls the
/// real one as `$real()`. Every argument is a handle, a pointer or an integer, so a machine word stands for each.
macro_rules! replace {
    ($real:ident: $($name:ident($($argument:ident),*) $body:block)*) => {
        fn replacement(name: &CStr, address: usize) -> usize {
            $(if address != 0 && name.to_bytes() == stringify!($name).as_bytes() {
                static REAL: AtomicUsize = AtomicUsize::new(0);
                extern "C" fn wrapper($($argument: usize),*) -> i32 {
                    let real: extern "C" fn($($argument: usize),*) -> i32 = unsafe { transmute(REAL.load(SeqCst)) };
                    let $real = || real($($argument),*);
                    $body
                }
                REAL.store(address, SeqCst);
                return wrapper as *const () as usize;
            })*
            address
        }
    };
}

replace! { real:
    vkGetPhysicalDeviceProperties(adapter, properties) {
        real();
        if file("discrete").exists() {
            // The type is the fifth field.
            unsafe { (properties as *mut u32).add(4).write(DISCRETE_GPU) };
        }
        0
    }
    vkCreateDevice(adapter, info, allocator, device) {
        if file("no-device").exists() {
            return INITIALIZATION_FAILED;
        }
        fs::write(file("opened"), "").unwrap();
        IS_LOST.store(false, SeqCst);
        real()
    }
    vkCreateGraphicsPipelines(device, cache, count, infos, allocator, pipelines) {
        if file("no-shaders").exists() { INITIALIZATION_FAILED } else { real() }
    }
    vkCreateSwapchainKHR(device, info, allocator, swapchain) {
        if is_lost_in("vkCreateSwapchainKHR") { DEVICE_LOST } else { real() }
    }
    vkAcquireNextImageKHR(device, swapchain, timeout, semaphore, fence, index) {
        wait_for_vsync();
        if is_lost_in("vkAcquireNextImageKHR") { DEVICE_LOST } else { real() }
    }
    vkQueueSubmit(queue, count, submits, fence) {
        if is_lost_in("vkQueueSubmit") { DEVICE_LOST } else { real() }
    }
    vkQueuePresentKHR(queue, info) {
        if is_lost_in("vkQueuePresentKHR") { DEVICE_LOST } else { real() }
    }
    vkDeviceWaitIdle(device) {
        let result = real();
        if is_lost_in("vkDeviceWaitIdle") { DEVICE_LOST } else { result }
    }
    vkQueueWaitIdle(queue) {
        let result = real();
        if is_lost_in("vkQueueWaitIdle") { DEVICE_LOST } else { result }
    }
    vkWaitSemaphores(device, info, timeout) {
        if is_lost_in("vkWaitSemaphores") { DEVICE_LOST } else { real() }
    }
    vkGetSemaphoreCounterValue(device, semaphore, value) {
        if is_lost_in("vkGetSemaphoreCounterValue") { DEVICE_LOST } else { real() }
    }
}

type GetAddress = unsafe extern "C" fn(usize, *const c_char) -> usize;

static GET_DEVICE_ADDRESS: AtomicUsize = AtomicUsize::new(0);

unsafe extern "C" fn get_device_address(device: usize, name: *const c_char) -> usize {
    unsafe {
        let real: GetAddress = transmute(GET_DEVICE_ADDRESS.load(SeqCst));
        replacement(CStr::from_ptr(name), real(device, name))
    }
}

fn real_export(name: &CStr) -> *mut c_void {
    let export = unsafe { dlsym(dlopen(c"libvulkan_lvp.so".as_ptr(), RTLD_NOW), name.as_ptr()) };
    assert!(!export.is_null(), "Mesa's software driver is not installed");
    export
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vk_icdGetInstanceProcAddr(instance: usize, name: *const c_char) -> usize {
    unsafe {
        let real: GetAddress = transmute(real_export(c"vk_icdGetInstanceProcAddr"));
        let address = real(instance, name);
        if address != 0 && CStr::from_ptr(name) == c"vkGetDeviceProcAddr" {
            GET_DEVICE_ADDRESS.store(address, SeqCst);
            return get_device_address as *const () as usize;
        }
        replacement(CStr::from_ptr(name), address)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vk_icdNegotiateLoaderICDInterfaceVersion(version: *mut u32) -> i32 {
    unsafe {
        let real: unsafe extern "C" fn(*mut u32) -> i32 =
            transmute(real_export(c"vk_icdNegotiateLoaderICDInterfaceVersion"));
        real(version)
    }
}
